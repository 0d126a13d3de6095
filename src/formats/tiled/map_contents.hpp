#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace mizmaze {

/// Tiled keeps a layer's id when it is renamed or moved.
inline constexpr std::uint32_t kWallLayerId = 2;

/// An object of a map, with its position in tiles.
struct MapMark {
  std::string type;
  double x = 0;
  double y = 0;
};

/// The walls' layer and the objects as a file has them, unchecked.
struct MapContents {
  std::uint64_t width = 0;
  /// Row by row.
  std::vector<std::uint64_t> ids;
  std::vector<MapMark> marks;
};

}  // namespace mizmaze
