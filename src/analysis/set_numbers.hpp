#pragma once

#include "mizmaze/figure.hpp"
#include "mizmaze/maze.hpp"

namespace mizmaze {

/// For each cell, the lowest cell that it is joined to, counting from 1.
Field<std::int32_t> set_numbers(const Maze& maze);

}  // namespace mizmaze
