#include "maze/ends.hpp"

#include "grid/lattice.hpp"

namespace mizmaze {

Ends corner_ends(const Grid& grid) {
  const auto last = static_cast<CellId>(grid.cell_count() - 1);
  Ends ends{.start = 0, .goals = {last}};
  if (!joins_top_and_bottom(grid.wrap())) ends.doors = {{0, North}, {last, South}};
  return ends;
}

void cut_loop_open(Maze& labyrinth) {
  const Grid& grid = labyrinth.grid();
  if (!joins_top_and_bottom(grid.wrap())) {
    // The loop runs along the outline, so the first two cells are joined.
    labyrinth.set_open(kEastEdge, false);
    labyrinth.ends() = {.start = 0, .goals = {1}, .doors = {{0, North}, {1, North}}};
    return;
  }
  // The first cell is joined to the one on its east, or else to the one across the seam above it.
  const CellId above = Lattice(grid).cell_at(0, grid.height() - 1);
  const bool runs_east = labyrinth.is_open(kEastEdge);
  labyrinth.set_open(runs_east ? kEastEdge : 2 * EdgeId{above} + kSouthEdge, false);
  labyrinth.ends() = {.start = 0, .goals = {runs_east ? 1 : above}};
}

}  // namespace mizmaze
