#pragma once

#include "recipe/file_subject.hpp"
#include "recipe/operation.hpp"

namespace mizmaze {

const Operation& maze_operation();
const Operation& tileset_operation();

Plan plan_read_maze(Arguments& arguments, Maze maze, const ReadRequest& request);

}  // namespace mizmaze
