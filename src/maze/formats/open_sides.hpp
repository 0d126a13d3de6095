#pragma once

#include <cstdint>
#include <span>

#include "mizmaze/maze.hpp"

namespace mizmaze {

/// A byte for each cell, with a bit for each side that has a passage or a door.
void write_sides(const Maze& maze, std::span<std::uint8_t> bytes);

}  // namespace mizmaze
