#include "dungeon/paint/players_view.hpp"

#include <vector>

#include "analysis/cave_floor.hpp"
#include "analysis/distances.hpp"
#include "base/errors.hpp"
#include "grid/squares.hpp"

namespace mizmaze {

Dungeon as_players_see(const Dungeon& dungeon, const Context& context) {
  if (!dungeon.map.ends.start)
    throw bad_input("--players needs a start, to tell what lies behind a secret door");
  const CellId start = *dungeon.map.ends.start;
  Dungeon seen{.map = dungeon.map, .rooms = dungeon.rooms, .is_ruined = dungeon.is_ruined};
  BitPlane& walls = seen.map.walls;
  for (const DungeonDoor& door : dungeon.doors) {
    if (door.kind == DoorKind::Secret) set_squares(walls, door.squares);
  }
  set_square(walls, square_of_cell(walls, start), false);
  const Field steps = distances_from(CaveFloor(seen.map).graph(), {&start, 1}, context);
  for (CellId cell = 0; cell < steps.size(); ++cell) {
    if (steps[cell] == kNoValue) set_square(walls, square_of_cell(walls, cell));
  }
  for (const DungeonDoor& door : dungeon.doors) {
    if (is_floor_square(walls, door.squares.corner))
      seen.doors.push_back({door.squares, door.leads_east});
  }
  std::erase_if(seen.map.ends.goals, [&](CellId goal) { return steps[goal] == kNoValue; });
  return seen;
}

}  // namespace mizmaze
