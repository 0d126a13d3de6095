#pragma once

#include "mizmaze/make_maze.hpp"
#include "recipe/arguments.hpp"

namespace mizmaze {

/// The algorithm, and what tunes it.
OptionGroup generator_options();
void read_generator(Arguments& arguments, MazeOptions& options);
/// The part of that which tunes `options.algorithm`.
void read_tuning(Arguments& arguments, MazeOptions& options);

}  // namespace mizmaze
