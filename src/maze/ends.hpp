#pragma once

#include "mizmaze/context.hpp"
#include "mizmaze/maze.hpp"

namespace mizmaze {

/// Cuts the outermost loop open, and makes its two loose ends the start and the goal.
void cut_loop_open(Maze& labyrinth, const Context& context);

/// Throws if no path joins the start and the goal.
void check_ends_are_joined(const Maze& maze, const Context& context);

}  // namespace mizmaze
