#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "mizmaze/context.hpp"
#include "mizmaze/dungeon.hpp"
#include "mizmaze/make_maze.hpp"
#include "mizmaze/seed.hpp"

namespace mizmaze {

/// What has no other unit is a percentage.
struct DungeonOptions {
  Size size{60, 40};
  Seed seed = 0;

  /// Left out, as many as cover `density` of the map, if so many fit.
  std::optional<std::uint32_t> rooms;
  std::uint32_t density = 45;
  /// About the longest side of a room, in squares. Caverns are half as large again.
  std::uint32_t room_size = 9;
  /// Each room draws one of these, so a shape that is listed twice is twice as common.
  std::vector<RoomShape> shapes{RoomShape::Rectangle, RoomShape::Rectangle, RoomShape::Rectangle,
                                RoomShape::Round,     RoomShape::Octagon,   RoomShape::Cross,
                                RoomShape::Hall,      RoomShape::Cavern};

  /// Makes the maze that the corridors follow.
  Algorithm algorithm = Algorithm::Kruskal;
  /// At 0 they go straight through its walls, and at 100 they hardly ever do.
  std::uint32_t winding = 30;
  /// In squares.
  std::uint32_t corridor_width = 1;
  /// The share of the possible further corridors that is dug.
  std::uint32_t loops = 40;
  /// The chance that a blind corridor is dug to each place that the others left untouched.
  std::uint32_t dead_ends = 1;
  /// How much of the walls has crumbled.
  std::uint32_t ruin = 0;

  /// Left out, one for every 6 rooms, from 1 to 4.
  std::optional<std::uint32_t> locks;
  /// The share that is secret, of the doors that nobody needs in order to win.
  std::uint32_t secrets = 30;
  /// Left out, one for every 3 rooms.
  std::optional<std::uint32_t> treasure;
  /// Left out, as many as there are rooms besides the start's.
  std::optional<std::uint32_t> enemies;
};

/// It can always be won, and only by opening every lock. Throws if the rooms or locks do not fit.
Dungeon make_dungeon(const DungeonOptions& options, const Context& context = {});

}  // namespace mizmaze
