#pragma once

#include <cstdint>
#include <optional>

#include "grid/squares.hpp"
#include "mizmaze/dungeon.hpp"

namespace mizmaze {

/// The square nearest to a room's middle whose bit is clear, and of equals the first.
inline std::optional<Position> middle_of_room(const BitPlane& taken, const DungeonRoom& room) {
  const Bounds squares = room.squares;
  std::optional<Position> best;
  std::int64_t least = 0;
  for_each_square(squares, [&](Position square) {
    const std::int64_t across = 2 * (square.x - squares.corner.x) + 1 - squares.size.width;
    const std::int64_t down = 2 * (square.y - squares.corner.y) + 1 - squares.size.height;
    const std::int64_t distance = across * across + down * down;
    if ((best && distance >= least) || !is_floor_square(taken, square)) return;
    best = square;
    least = distance;
  });
  return best;
}

}  // namespace mizmaze
