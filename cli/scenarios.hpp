#pragma once

#include "command_line.hpp"

namespace mizmaze::cli {

/// `solve MAP --scen FILE`. Every row is printed, even if one of them has no path.
void print_scenario_lengths(const CommandLine& line);

}  // namespace mizmaze::cli
