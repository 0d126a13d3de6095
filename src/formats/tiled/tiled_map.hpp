#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "grid/topology.hpp"
#include "mizmaze/figure.hpp"
#include "paint/autotile/tile_rows.hpp"

// What TMX and TMJ have in common.

namespace mizmaze {

inline constexpr std::string_view kRecipeProperty = "mizmaze-recipe";
/// The version of Tiled whose files ours follow.
inline constexpr std::string_view kTiledVersion = "1.8.2";
inline constexpr std::string_view kTiledFormatVersion = "1.8";

/// In pixels.
struct MapPoint {
  double x = 0;
  double y = 0;
};

struct MapObject {
  std::uint32_t id = 0;
  std::string_view type;
  std::string name;
  MapPoint at;
  /// Relative to `at`. Without one, the object is a point.
  std::vector<MapPoint> polygon;
};

struct ObjectLayer {
  std::uint32_t id = 0;
  std::string_view name;
  std::vector<MapObject> objects;
};

struct TileLayer {
  std::uint32_t id = 0;
  std::string name;
  bool is_floor = false;
};

struct MapEnds {
  std::optional<CellPosition> start;
  std::vector<CellPosition> goals;
};

/// Where a figure's map has its start and its goals.
MapEnds ends_in_tiles(const Figure& figure, const Context& context);

class TiledMap {
 public:
  /// Puts the sheet beside the sink's file. Throws if Tiled could not open the map.
  TiledMap(const Figure& figure, Sink& sink, const Context& context);

  /// Streams a layer's global tile ids, with commas between them and a line for each row.
  void write_ids(const TileLayer& layer, Sink& sink, const Context& context);

  std::size_t next_layer_id() const { return tile_layers.size() + object_layers.size() + 1; }

  TileRows rows;
  /// A tile's side in pixels.
  std::uint32_t tile = 0;
  std::string sheet_path;
  std::vector<TileLayer> tile_layers;
  std::vector<ObjectLayer> object_layers;
  std::uint32_t next_object_id = 1;

 private:
  void add_sheet(const Style& style, Sink& sink, const Context& context);
  ObjectLayer& add_object_layer(std::string_view name);
  void add_point(std::string_view type, std::string name, std::uint32_t x, std::uint32_t y);
  void add_level(const Level& level);
};

/// Throws if the walls' layer cannot have this name.
void check_layer_name(std::string_view name);

/// A wall tile's colors from north clockwise, as in "1,0,1,0,0,0,0,0". Empty for a tile that has no
/// colors, which Tiled keeps out of a Wang set.
std::string wang_id(blob::Tile tile);
/// The tile that stands for the Wang set and its one color: the wall that has walls all round.
inline constexpr int kSolidTile = 33;
static_assert(blob::kMasks[kSolidTile] == 255);

/// The walls' tiles as Tiled exports them: counted from 0, with -1 for none.
void write_tile_csv(const Figure& figure, Sink& sink, const Context& context);

}  // namespace mizmaze
