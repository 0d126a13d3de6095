#pragma once

#include <string>
#include <string_view>

#include "mizmaze/context.hpp"
#include "mizmaze/make_maze.hpp"

// A puzzle as the `maze` command line that makes it alone.

namespace mizmaze {

/// For the options that a book chooses.
std::string command_for(const MazeOptions& maze);

/// Takes the options that decide a maze's cells, and never reads a file. A command without a seed
/// gets `spare_seed` written into it, so that it goes on making the same maze.
MazeOptions read_puzzle_command(std::string& command, Seed spare_seed, const Context& context);

}  // namespace mizmaze
