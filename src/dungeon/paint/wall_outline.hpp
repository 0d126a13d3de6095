#pragma once

#include "draw/scene.hpp"
#include "mizmaze/dungeon.hpp"

namespace mizmaze {

/// The edge of the floor, in squares, clockwise round it. It follows the squares that are really
/// there, but is round, slanted or rough where the room's shape is. `room_of` is `rooms_by_cell`.
Path trace_walls(const Dungeon& dungeon, const Field& room_of);

/// Whether the walls beside a square of floor are natural or crumbled stone.
bool is_rough_floor(const Dungeon& dungeon, const Field& room_of, CellId cell);

}  // namespace mizmaze
