#pragma once

#include "maze/algorithms.hpp"
#include "mizmaze/make_maze.hpp"

namespace mizmaze {

/// Runs the generator that the options name: no transforms, and no ends.
Maze carve(const Grid& grid, const MazeOptions& options, const Context& context);

}  // namespace mizmaze
