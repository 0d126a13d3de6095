#pragma once

#include <cstdint>
#include <vector>

#include "mizmaze/geometry.hpp"

namespace mizmaze {

/// A color in sRGB, with straight alpha.
struct Color {
  std::uint8_t red = 0;
  std::uint8_t green = 0;
  std::uint8_t blue = 0;
  std::uint8_t alpha = 255;

  bool operator==(const Color&) const = default;
};

struct Image {
  Size size;
  /// Row by row.
  std::vector<Color> pixels;
};

}  // namespace mizmaze
