#pragma once

#include <cstdint>
#include <vector>

#include "mizmaze/color.hpp"

namespace mizmaze {

/// All that a maze needs of a photograph, at little more than the maze's own resolution.
struct PictureTones {
  static constexpr std::uint8_t kDarkest = 63;

  Size size;
  /// Row by row, from 0 for the picture's lightest parts up to `kDarkest`.
  std::vector<std::uint8_t> darkness;
  /// Coarser still. Without pixels unless they were asked for.
  Image colors;
};

/// For a maze of this many cells. Throws if the picture is blank.
PictureTones tones_of(const Image& picture, Size cells, bool with_colors = false);

}  // namespace mizmaze
