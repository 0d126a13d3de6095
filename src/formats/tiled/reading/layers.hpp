#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "formats/tiled/document/tile_data.hpp"
#include "formats/xml/element.hpp"

namespace mizmaze {

/// A layer, with what the groups round it add. It points into the map's tree.
struct PlacedLayer {
  XmlElement* element = nullptr;
  MapPoint offset;
  /// Those of its groups, and then its own.
  std::vector<std::string> names;

  const std::string& name() const { return names.back(); }
};

/// All layers whose element has this name, in or out of groups, from the bottom up.
std::vector<PlacedLayer> layers_of(XmlElement& map, std::string_view element_name);

/// The width and height of a place in the map's grid.
MapPoint grid_step_of(const XmlElement& map);

/// A tile layer, decoded. Its tiles lie at the places of the grid that are nearest to where its
/// offset puts them.
class TileLayer {
 public:
  /// Takes its tiles from `budget`, and throws if there are not so many left.
  TileLayer(PlacedLayer layer, MapPoint grid_step, std::uint64_t& budget);

  /// Calls `visit(position, tile)` for each place that has a tile.
  template <typename Visit>
  void for_each(Visit&& visit) const {
    for (const auto& [bounds, tiles] : blocks_) {
      auto tile = tiles.begin();
      for (std::int64_t y = 0; y < bounds.size.height; ++y) {
        for (std::int64_t x = 0; x < bounds.size.width; ++x, ++tile) {
          if ((*tile & kWithoutFlips) != 0)
            visit(Position{bounds.corner.x + x + shift.x, bounds.corner.y + y + shift.y}, *tile);
        }
      }
    }
  }

  /// Row by row.
  std::vector<GlobalTile> tiles_in(const Bounds& bounds) const;
  /// The smallest rectangle that holds its tiles.
  Bounds extent() const;

  PlacedLayer placed;
  /// The offset, in tiles.
  Position shift;

 private:
  struct Block {
    Bounds bounds;
    std::vector<GlobalTile> tiles;
  };

  std::vector<Block> blocks_;
};

}  // namespace mizmaze
