#pragma once

#include <vector>

#include "mizmaze/context.hpp"
#include "mizmaze/dungeon.hpp"

namespace mizmaze {

/// The squares of floor under each lock's doors.
std::vector<std::vector<CellId>> cells_of_locks(const Dungeon& dungeon);

/// For each cell, how often a player who sets out from `start` must gather all keys within reach
/// before getting there. `kNoValue` for rock, and for floor that stays out of reach.
Field zones_from(const Dungeon& dungeon, CellId start, const Context& context);

/// The steps from `start` to each cell, once every lock that can be opened is open.
Field steps_past_locks(const Dungeon& dungeon, CellId start, const Context& context);

}  // namespace mizmaze
