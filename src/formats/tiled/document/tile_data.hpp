#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/limits.hpp"
#include "formats/xml/element.hpp"
#include "mizmaze/geometry.hpp"

// The lists of numbers in a map: a layer's tiles in each encoding, and a polygon's points.

namespace mizmaze {

/// 0 for no tile, and else a place in the map's tilesets. The top four bits flip and turn it.
using GlobalTile = std::uint32_t;
inline constexpr GlobalTile kWithoutFlips = 0x0fffffff;

/// For all layers of a map that is read, together.
inline constexpr std::uint64_t kMostTilesRead = limits::two_to_the(26, 24);

/// A finite layer's tiles, or one chunk of an infinite layer's.
struct TileBlock {
  const XmlElement* holder = nullptr;
  Bounds bounds;
};

bool is_infinite_map(const XmlElement& map);

std::vector<TileBlock> blocks_of(const XmlElement& layer);
/// Row by row. `data` is the layer's element that names the encoding.
std::vector<GlobalTile> decode_tiles(const XmlElement& data, const TileBlock& block);

/// With a line for each row.
std::string csv_of(std::span<const GlobalTile> tiles, std::uint32_t width);
/// Gives a layer other tiles, as CSV. Those of a finite layer start at 0,0.
void store_tiles(XmlElement& layer, const Bounds& bounds, std::span<const GlobalTile> tiles,
                 bool is_infinite);

/// Throws if it has more than `kMostTilesRead` tiles.
Size checked_map_size(std::int64_t width, std::int64_t height);
/// The smallest rectangle round both, where an empty one does not count. Checked likewise.
Bounds united(const Bounds& a, const Bounds& b);
bool is_within(Position position, const Bounds& bounds);

/// In pixels.
struct MapPoint {
  double x = 0;
  double y = 0;
};

/// From "x,y x,y".
std::vector<MapPoint> parse_points(std::string_view text);
std::string points_text(std::span<const MapPoint> points);

}  // namespace mizmaze
