#pragma once

#include "draw/scene.hpp"
#include "mizmaze/dungeon.hpp"

namespace mizmaze {

/// In squares.
struct WallOutline {
  /// Clockwise round the floor.
  Path edge;
  /// They stand on that floor.
  Path pillars;
};

/// It follows the squares that are really there, but is round, slanted or rough where the room's
/// shape is. `room_of` is `rooms_by_cell`.
WallOutline trace_walls(const Dungeon& dungeon, const Field& room_of);

/// Whether the walls beside a square of floor are natural or crumbled stone.
bool is_rough_floor(const Dungeon& dungeon, const Field& room_of, CellId cell);

}  // namespace mizmaze
