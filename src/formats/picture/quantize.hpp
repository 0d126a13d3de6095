#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "mizmaze/style.hpp"

namespace mizmaze {

struct IndexedPixels {
  /// The first is transparent, and the others are opaque.
  std::vector<Color> palette;
  std::vector<std::uint8_t> indices;
};

/// Pixels, each opaque or `kTransparent`, as indices into a palette of at most 256. If their colors
/// fit, they are kept exactly.
IndexedPixels quantize(std::span<const Color> pixels);

}  // namespace mizmaze
