#pragma once

#include "mizmaze/make_maze.hpp"
#include "recipe/arguments.hpp"

namespace mizmaze {

/// A maze's size, cells and surface. Reading takes in the outline too.
OptionGroup grid_options();
void read_grid(Arguments& arguments, MazeOptions& options);

}  // namespace mizmaze
