#pragma once

#include <cstdint>

#include "figure/layout.hpp"
#include "mizmaze/maze.hpp"

namespace mizmaze {

/// In pixels.
struct LineSizes {
  std::uint32_t cell;
  std::uint32_t wall;
  /// Round a picture in smooth lines, in pitches.
  double margin = 0.5;

  double pitch() const { return static_cast<double>(cell) + wall; }
};

/// A maze's sizes on any grid: those that the style gives, and others that suit them.
LineSizes line_sizes(const Maze& maze, const Style& style);

LineSizes line_sizes(const GridLayout& layout, bool has_bridges, const Style& style);

/// Whether the picture is made of upright blocks, and not of smooth lines.
bool is_drawn_in_blocks(const GridLayout& layout, bool has_bridges, const Style& style);

/// Throws if the style asks for lines or a view that the grid cannot have.
void check_lines_fit(const Grid& grid, const Style& style);

/// For a maze in block form.
Layout lay_out_blocks(const GridLayout& grid, LineSizes sizes);

}  // namespace mizmaze
