#pragma once

#include "command_line.hpp"

namespace mizmaze::cli {

/// The `stats` command.
void print_statistics(const CommandLine& line);

}  // namespace mizmaze::cli
