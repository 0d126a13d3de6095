#pragma once

#include "mizmaze/make_maze.hpp"
#include "recipe/operation.hpp"
#include "recipe/read_request.hpp"

namespace mizmaze {

const Operation& maze_operation();
const Operation& tileset_operation();

/// The options of `maze` that decide its cells.
MazeOptions read_maze_options(Arguments& arguments);

Plan plan_read_maze(Arguments& arguments, Maze maze, const ReadRequest& request);

}  // namespace mizmaze
