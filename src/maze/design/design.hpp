#pragma once

#include "mizmaze/make_maze.hpp"

namespace mizmaze {

/// Throws if a maze with these options cannot be designed.
void check_designable(const Grid& grid, const MazeOptions& options);

/// Moves walls until the maze is a good puzzle that meets the options' requirements. A perfect maze
/// stays perfect. Throws if it cannot get the forks, or keep its cells before the goal.
void design(Maze& maze, const MazeOptions& options, const Context& context);

}  // namespace mizmaze
