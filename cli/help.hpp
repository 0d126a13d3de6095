#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "base/option.hpp"

namespace mizmaze::cli {

/// These make nothing of their own, so they are the command line's rather than a recipe's.
const Command& redo_command();
const Command& stats_command();
const Command& rules_command();
const Command& completion_command();
/// Those, and the recipes' commands.
std::vector<const Command*> all_commands();
/// Throws if there is no such command.
const Command& find_command(std::string_view name);

inline constexpr std::string_view kExitStatuses =
    "0 done, 1 no answer, 2 bad option or input, 3 the system failed.";

/// The parts of help, which the man page and the completions share.
std::string usage(const Command& command);
std::vector<OptionGroup> groups_in_help(const Command& command);
std::string synopsis(const Option& option);
std::string explanation(const Option& option);
std::string example_line(const Command& command, const Example& example);

std::string overview_help();
std::string command_help(const Command& command);
/// The named rules, one on each line.
std::string rule_list();
/// The reference page of the manual, in Markdown.
std::string reference_page();

}  // namespace mizmaze::cli
