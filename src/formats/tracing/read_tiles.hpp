#pragma once

#include <optional>

#include "formats/tracing/find_maze.hpp"
#include "formats/tracing/photo.hpp"

namespace mizmaze::tracing {

struct TileReading {
  std::optional<FoundMaze> maze;
  /// Whether there are corridors of tiles, but it is unclear where they end or which are walls.
  bool has_unclear_board = false;
};

/// Reads a picture in which a program has painted an array, with a tile for each wall and each
/// piece of floor.
TileReading read_tiles(const Photo& photo, std::optional<WallTone> tone);

}  // namespace mizmaze::tracing
