#include "cave/arena.hpp"

#include <algorithm>
#include <array>
#include <cstdint>

#include "analysis/cave_floor.hpp"
#include "analysis/spots.hpp"
#include "analysis/symmetry.hpp"
#include "base/errors.hpp"

namespace mizmaze {
namespace {

bool is_wall_cell(const BitPlane& walls, CellId cell) {
  return walls.get(cell % walls.width(), cell / walls.width());
}

void set_wall_cell(BitPlane& walls, CellId cell, bool is_wall) {
  walls.set(cell % walls.width(), cell / walls.width(), is_wall);
}

}  // namespace

void check_arena(Arena arena, Size size) {
  if (arena.players != 2 && arena.players != 4) throw bad_input("--arena takes 2 or 4 players");
  if (suits(arena, size)) return;
  throw bad_input(
      "--arena 4: quarter turns need a square map, not {}x{}; use one, or --symmetry mirror",
      size.width, size.height);
}

void copy_to_twins(BitPlane& walls, Arena arena) {
  for (CellId cell = 0; cell < walls.size().area(); ++cell) {
    const CellId first = std::ranges::min(twins_of(cell, walls.size(), arena));
    set_wall_cell(walls, cell, is_wall_cell(walls, first));
  }
}

void open_twins(BitPlane& walls, Arena arena) {
  for (CellId cell = 0; cell < walls.size().area(); ++cell) {
    if (is_wall_cell(walls, cell)) continue;
    for (const CellId twin : twins_of(cell, walls.size(), arena)) set_wall_cell(walls, twin, false);
  }
}

Ends starts_of_arena(const Cave& cave) {
  const Arena arena = cave.arena.value();
  const CaveFloor floor(cave);
  RatedCell best;
  for (CellId cell = 0; cell < cave.size().area(); ++cell) {
    const std::int64_t gap = gap_to_twins(cell, cave.size(), arena);
    if (2 * gap <= best.merit || is_wall_cell(cave.walls, cell)) continue;
    const std::int64_t merit = floor.has_room(cell) ? 2 * gap : gap;
    if (merit > best.merit) best = {merit, cell};
  }
  if (best.merit == 0)
    throw no_answer("--arena: the floor has no room for {} starts; use a larger map",
                    arena.players);
  const std::array<CellId, 4> starts = twins_of(best.cell, cave.size(), arena);
  return {starts.front(), {starts.begin() + 1, starts.begin() + arena.players}};
}

}  // namespace mizmaze
