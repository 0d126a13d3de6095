#pragma once

#include <string_view>

#include "grid/point.hpp"
#include "mizmaze/bit_plane.hpp"

namespace mizmaze {

/// In ems, as `draw_words` sets them.
Point words_extent(std::string_view words);

inline double words_aspect(std::string_view words) {
  const Point extent = words_extent(words);
  return extent.x / extent.y;
}

/// Words in any script, in a heavy font, as large as fits in the middle of a picture. Throws if no
/// installed font has one of their characters.
BitPlane draw_words(std::string_view words, Size picture);

}  // namespace mizmaze
