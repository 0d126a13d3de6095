#pragma once

#include "maze/algorithms.hpp"
#include "maze/groundwork.hpp"
#include "mizmaze/make_maze.hpp"

namespace mizmaze {

/// Runs the generator that the options name: no transforms, and no ends.
Maze carve(const Groundwork& ground, const MazeOptions& options, const Context& context);

}  // namespace mizmaze
