#pragma once

#include <cstdint>

#include "figure/layout.hpp"
#include "mizmaze/maze.hpp"

namespace mizmaze {

/// In pixels.
struct LineSizes {
  std::uint32_t cell;
  std::uint32_t wall;

  double pitch() const { return static_cast<double>(cell) + wall; }
};

/// A maze's sizes on any grid: those that the style gives, and others that suit them.
LineSizes line_sizes(const Maze& maze, const Style& style);

LineSizes line_sizes(const GridLayout& layout, bool has_bridges, const Style& style);

/// For a maze in block form.
Layout lay_out_blocks(const GridLayout& grid, LineSizes sizes);

}  // namespace mizmaze
