#pragma once

#include "mizmaze/maze.hpp"

namespace mizmaze {

/// The first cell and the last, with doors where they lie on the outline.
Ends corner_ends(const Grid& grid);

/// Cuts the loop through the first cell open, and makes its two loose ends the start and the goal.
void cut_loop_open(Maze& labyrinth);

}  // namespace mizmaze
