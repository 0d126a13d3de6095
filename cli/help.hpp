#pragma once

#include <string>
#include <vector>

#include "base/option.hpp"

namespace mizmaze::cli {

/// These make nothing of their own, so they are the command line's rather than a recipe's.
const Command& redo_command();
const Command& stats_command();
const Command& rules_command();
/// Those, and the recipes' commands.
std::vector<const Command*> all_commands();
/// Throws if there is no such command.
const Command& find_command(std::string_view name);

std::string overview_help();
std::string command_help(const Command& command);
/// The named rules, one on each line.
std::string rule_list();
/// The reference page of the manual, in Markdown.
std::string reference_page();

}  // namespace mizmaze::cli
