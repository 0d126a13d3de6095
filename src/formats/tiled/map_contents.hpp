#pragma once

#include <cstdint>
#include <vector>

namespace mizmaze {

/// Tiled keeps a layer's id when it is renamed or moved.
inline constexpr std::uint32_t kWallLayerId = 2;

/// A tile layer as a file has it, unchecked.
struct LayerTiles {
  std::uint64_t width = 0;
  /// Row by row.
  std::vector<std::uint64_t> ids;
};

}  // namespace mizmaze
