#pragma once

#include "mizmaze/generate.hpp"
#include "recipe/arguments.hpp"

namespace mizmaze {

/// A maze's size, cells and surface.
OptionGroup grid_options();
void read_grid(Arguments& arguments, MazeOptions& options);

}  // namespace mizmaze
