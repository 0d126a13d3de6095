#pragma once

#include <vector>

#include "formats/tracing/tile_board.hpp"

namespace mizmaze::tracing {

/// What the colors on a board's floor mean. Its top left tile is 0,0.
struct TileMarks {
  struct Mark {
    Pixel tile;
    Accent accent;
  };

  std::vector<Mark> marks;
  /// Tiles of a third color that is neither a mark nor a solver's trail, and so may be a wall.
  std::vector<Pixel> strange_tiles;
  /// Those that are nearly of the walls' color.
  std::vector<Pixel> wall_like_tiles;
  /// Whether a mark covers several tiles, and perhaps a wall.
  bool has_blot = false;
};

TileMarks find_tile_marks(const Tiles& tiles, const TileBoard& board);

}  // namespace mizmaze::tracing
