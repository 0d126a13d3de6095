#pragma once

#include <cstdint>
#include <span>
#include <string_view>

#include "draw/page.hpp"

namespace mizmaze {

/// One shape of a drawing, in a box of 100 by 100.
struct DrawingPart {
  /// As `0xRRGGBB`, or `kOnlyLine`.
  std::uint32_t fill;
  /// SVG's absolute M, L, Q, C and Z, and `E x y rx ry` for an ellipse. A leading = adds the mirror
  /// image.
  std::string_view path;
};

inline constexpr std::uint32_t kOnlyLine = 0x1000000;

using Drawing = std::span<const DrawingPart>;

/// With black outlines. Without color, its fills are white or a gray that prints.
void add_drawing(Page& page, Drawing drawing, const Box& box, bool has_color);

/// What stands for a color on a page in black ink.
Color printable_gray(Color color);

}  // namespace mizmaze
