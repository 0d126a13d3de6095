#include "dungeon/paint/players_view.hpp"

#include <vector>

#include "analysis/cave_floor.hpp"
#include "analysis/distances.hpp"
#include "base/errors.hpp"
#include "grid/squares.hpp"

namespace mizmaze {
namespace {

void bury_what_cannot_be_reached(Cave& map, const Context& context) {
  if (!map.ends.start)
    throw bad_input("--players needs a start, to tell what lies behind a secret door");
  const CellId start = *map.ends.start;
  set_square(map.walls, square_of_cell(map.walls, start), false);
  const Field steps = distances_from(CaveFloor(map).graph(), {&start, 1}, context);
  for (CellId cell = 0; cell < steps.size(); ++cell) {
    if (steps[cell] == kNoValue) set_square(map.walls, square_of_cell(map.walls, cell));
  }
  std::erase_if(map.ends.goals, [&](CellId goal) { return steps[goal] == kNoValue; });
}

}  // namespace

Dungeon as_players_see(const Dungeon& dungeon, const Style& style, const Context& context) {
  Dungeon seen{.map = dungeon.map, .rooms = dungeon.rooms, .is_ruined = dungeon.is_ruined};
  for (const DungeonDoor& door : dungeon.doors) {
    if (door.kind == DoorKind::Secret) set_squares(seen.map.walls, door.squares);
  }
  if (!style.keeps_secret_rooms) bury_what_cannot_be_reached(seen.map, context);
  for (const DungeonDoor& door : dungeon.doors) {
    if (is_floor_square(seen.map.walls, door.squares.corner))
      seen.doors.push_back({door.squares, door.leads_east});
  }
  return seen;
}

}  // namespace mizmaze
