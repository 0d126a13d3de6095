#pragma once

#include <cstdint>
#include <vector>

#include "mizmaze/context.hpp"
#include "mizmaze/dungeon.hpp"

namespace mizmaze {

/// How a dungeon's rooms hang together. It is read off the floor, so it holds for an edited map
/// too. Rooms count from 0, and `kNoValue` stands for none.
struct RoomGraph {
  RoomGraph(const Dungeon& dungeon, const Context& context);

  struct RoomFacts {
    /// The steps from the start to its nearest square, with the locks open.
    std::int32_t depth = kNoValue;
    /// How many rounds of fetching keys come before it.
    std::int32_t zone = kNoValue;
  };

  /// What a door stands between.
  struct DoorFacts {
    std::int32_t room = kNoValue;
    std::int32_t passage = kNoValue;
  };

  std::vector<RoomFacts> rooms;
  /// The rooms of each system of corridors that leads to any, in their order. A corridor that forks
  /// has more than two, and a blind one only one.
  std::vector<std::vector<std::int32_t>> passages;
  std::vector<DoorFacts> doors;
};

/// For each cell, the room whose bounds it lies in; of several, the first.
Field rooms_by_cell(const Dungeon& dungeon);

}  // namespace mizmaze
