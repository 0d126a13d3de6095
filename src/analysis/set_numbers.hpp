#pragma once

#include "mizmaze/findings.hpp"
#include "mizmaze/maze.hpp"

namespace mizmaze {

/// For each cell, the lowest cell that it is joined to, counting from 1.
Field set_numbers(const Maze& maze);

}  // namespace mizmaze
