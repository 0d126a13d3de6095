#pragma once

#include "mizmaze/figure.hpp"
#include "paint/ruler.hpp"

namespace mizmaze {

/// Where the entries of a figure's `StateRows` lie in its picture.
struct Layout {
  std::uint32_t cell;
  /// 0 for anything but a maze.
  std::uint32_t wall;
  Ruler columns;
  Ruler rows;
  Size pixels;
};

/// In pixels.
struct LineSizes {
  std::uint32_t cell;
  std::uint32_t wall;

  double pitch() const { return static_cast<double>(cell) + wall; }
};

/// The pixels from one cell to the next in a picture with so many along its longer side. That is
/// more than `most` only where the picture would otherwise be tiny.
std::uint32_t usual_pitch(std::uint32_t cells, std::uint32_t least, std::uint32_t most);

/// A maze's sizes on any grid: those that the style gives, and others that suit them.
LineSizes line_sizes(const Maze& maze, const Style& style);
LineSizes line_sizes(const GridLayout& layout, bool has_bridges, const Style& style);

/// Chooses the sizes that the style leaves open. Throws if the picture is over the limits.
Layout lay_out(const Figure& figure);
/// The same for a maze in block form, and for anything else.
Layout lay_out_blocks(const GridLayout& grid, LineSizes sizes);
Layout lay_out_cells(Size size, const Style& style);

}  // namespace mizmaze
