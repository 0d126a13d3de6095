#include "formats/tiled/game_marks.hpp"

#include <algorithm>
#include <vector>

#include "analysis/jumper.hpp"
#include "analysis/symmetry.hpp"

namespace mizmaze {

SideView side_view_in(const OpenMap& map, Jump jump) {
  check_side_on(map.walls.size(), jump);
  SideView side{jump, BitPlane(map.walls.size()), BitPlane(map.walls.size())};
  for (const MapMark& mark : map.marks) {
    if (mark.type == "ladder") fill_squares(side.ladders, map.squares_of(mark));
    if (mark.type != "platform") continue;
    // However thick it is drawn, one stands only on its top.
    const Bounds squares = map.squares_of(mark);
    fill_squares(side.platforms, {squares.corner, {squares.size.width, 1}});
  }
  return side;
}

void add_players(const OpenMap& map, Arena arena, Cave& cave) {
  if (std::ranges::count(map.marks, "goal", &MapMark::type) > 0) return;
  std::vector<CellId> starts;
  for (const MapMark& mark : map.marks) {
    const Position tile = map.tile_at(mark.middle);
    if (mark.type == "start" && map.is_floor(tile))
      starts.push_back(static_cast<CellId>(tile.y * cave.walls.width() + tile.x));
  }
  if (starts.empty()) return;
  cave.ends = {starts.front(), {starts.begin() + 1, starts.end()}};
  if (suits(arena, cave.size())) cave.arena = arena;
}

}  // namespace mizmaze
