#pragma once

#include <vector>

#include "dungeon/making/site_grid.hpp"
#include "mizmaze/make_dungeon.hpp"

namespace mizmaze {

/// What goes into which of `Dungeon::rooms`. The start is in the first, and the goal in the last.
struct Furnishings {
  /// By lock.
  std::vector<RoomId> key_rooms;
  /// Rooms that would disappoint if they were empty, from the most deserving on.
  std::vector<RoomId> vaults;
};

/// Places the ends, the keys, the treasure and the enemies, each on a square of its own. Throws if
/// the rooms cannot hold them.
void furnish(Dungeon& dungeon, const Furnishings& furnishings, const DungeonOptions& options);

}  // namespace mizmaze
