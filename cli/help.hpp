#pragma once

#include <string>
#include <vector>

#include "mizmaze/option.hpp"

namespace mizmaze::cli {

/// `redo` makes nothing of its own, so it is the command line's rather than a recipe's.
const Command& redo_command();
/// The recipes' commands, and `redo`.
std::vector<const Command*> all_commands();
/// Throws if there is no such command.
const Command& find_command(std::string_view name);

std::string overview_help();
std::string command_help(const Command& command);
/// The reference page of the manual, in Markdown.
std::string reference_page();

}  // namespace mizmaze::cli
