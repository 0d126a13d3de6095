#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "figure/map_objects.hpp"
#include "formats/tiled/reading/facts.hpp"
#include "mizmaze/figure.hpp"

namespace mizmaze {

/// An object that a figure puts into its map.
struct NewMark : MapObject {
  /// An outline's corners, in pixels.
  std::vector<MapPoint> polygon;

  std::string fingerprint() const;
};

/// A figure in the terms of a map.
struct FigureContents {
  /// Throws if Tiled could not open such a map.
  FigureContents(const Figure& figure, MapPoint grid_step, const Context& context);

  Size size;
  /// Row by row: 0 for floor, and else 1 more than the place on the sheet.
  std::vector<GlobalTile> tiles;
  std::vector<NewMark> marks;
  MapFacts facts;
};

/// Tiled opens this many tiles in seconds, but stalls on 4096x4096.
inline constexpr std::uint64_t kMostMapTiles = 5'000'000;

/// Throws if Tiled could not open a map of this many tiles, each so many pixels wide.
void check_map_size(Size size, double tile_side);

/// All of these rows, as `FigureContents::tiles` has them.
std::vector<GlobalTile> tiles_of(TileRows rows, const Context& context);

/// The walls' tiles as Tiled exports them: counted from 0, with -1 for none.
void write_tile_csv(const Figure& figure, Sink& sink, const Context& context);

}  // namespace mizmaze
