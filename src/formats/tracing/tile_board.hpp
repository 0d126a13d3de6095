#pragma once

#include <optional>

#include "formats/tracing/tiles.hpp"

namespace mizmaze::tracing {

/// The tiles that are the maze, without the page, the axes or the window round it.
struct TileBoard {
  PixelBox box;
  /// The kind of tile that is wall. All others are floor.
  std::uint8_t wall_kind = 0;
  /// Whether its outermost tiles are a wall, whose gaps are doors.
  bool has_outline = false;
  /// The share of its floor that has a wall on two opposite sides.
  double narrow_share = 0;
};

/// Empty if tiles of that kind make no believable walls.
std::optional<TileBoard> find_board(const Tiles& tiles, std::uint8_t wall_kind);

/// Whether every second tile of every second row is a post, as in a maze of cells.
bool is_block_form(const Tiles& tiles, const TileBoard& board);

/// Whether clean tiles make many corridors, even if no board can be told from its surroundings.
bool has_tiled_corridors(const Tiles& tiles, std::uint8_t wall_kind);

/// 1 for the floor, with the board's top left tile at 0,0.
BytePlane floor_of_board(const Tiles& tiles, const TileBoard& board);

}  // namespace mizmaze::tracing
