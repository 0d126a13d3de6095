#pragma once

#include "draw/ruler.hpp"
#include "mizmaze/style.hpp"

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

/// The pixels from one cell to the next in a picture with so many along its longer side. That is
/// more than `most` only where the picture would otherwise be tiny.
std::uint32_t usual_pitch(std::uint32_t cells, std::uint32_t least, std::uint32_t most);

/// Likewise, by the longer side of these cells.
std::uint32_t fitting_pitch(Size cells, std::uint32_t least, std::uint32_t most);

/// Throws if the picture is over the limits.
Layout with_rulers(std::uint32_t cell, std::uint32_t wall, Ruler columns, Ruler rows);

/// A square for each cell, of the size that the style gives or else of one that suits.
Layout lay_out_cells(Size size, const Style& style);

}  // namespace mizmaze
