#include "dungeon/check_dungeon.hpp"

#include <algorithm>
#include <cstdint>

#include "base/errors.hpp"
#include "base/limits.hpp"
#include "grid/squares.hpp"

namespace mizmaze {

void check_dungeon(const Dungeon& dungeon) {
  // Work goes over the squares of each room and door, so they must not pile up without end.
  constexpr std::uint64_t kMostLayers = 16;
  const BitPlane& walls = dungeon.map.walls;
  const Size size = walls.size();
  limits::check_cells(size.area(), limits::kDungeonCells, "a dungeon");
  if (dungeon.map.depth != 1 || dungeon.map.wrap != Wrap::None)
    throw bad_input("a dungeon is flat, and does not wrap");
  if (dungeon.locks.size() > Dungeon::kMostLocks)
    throw bad_input("a dungeon has at most {} locks, not {}", Dungeon::kMostLocks,
                    dungeon.locks.size());

  std::uint64_t covered = 0;
  const auto check_on_map = [&](const Bounds& squares) {
    const Position corner = squares.corner;
    if (corner.x < 0 || corner.y < 0 || squares.size.area() == 0 ||
        corner.x > std::int64_t{size.width} - squares.size.width ||
        corner.y > std::int64_t{size.height} - squares.size.height)
      throw bad_input("the room or door at {},{} is not on the map", corner.x, corner.y);
    covered += squares.size.area();
    if (covered > kMostLayers * size.area())
      throw bad_input("the rooms and doors cover the map more than {} times over", kMostLayers);
  };
  for (const DungeonRoom& room : dungeon.rooms) check_on_map(room.squares);
  for (const DungeonDoor& door : dungeon.doors) {
    check_on_map(door.squares);
    if (door.kind == DoorKind::Locked && door.lock >= dungeon.locks.size())
      throw bad_input("a door has lock {}, and there are {}", door.lock + 1, dungeon.locks.size());
  }

  const auto is_on_map = [&](CellId cell) { return cell < size.area(); };
  const auto has_key_on_map = [&](const DungeonLock& lock) {
    return is_on_map(lock.key.value_or(0));
  };
  if (!std::ranges::all_of(dungeon.locks, has_key_on_map) ||
      !std::ranges::all_of(dungeon.treasure, is_on_map) ||
      !std::ranges::all_of(dungeon.enemies, is_on_map))
    throw bad_input("a key, a treasure or an enemy is not on the map");
  const auto is_floor = [&](CellId cell) {
    return is_floor_square(walls, square_of_cell(walls, cell));
  };
  const Ends& ends = dungeon.map.ends;
  if ((ends.start && !is_floor(*ends.start)) || !std::ranges::all_of(ends.goals, is_floor))
    throw bad_input("the start or a goal is not on the floor");
}

}  // namespace mizmaze
