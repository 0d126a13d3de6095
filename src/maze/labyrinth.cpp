// Each cell becomes 2x2 cells. Along a side that was a wall, the two new cells there are joined.
// Along a side that was a passage, each is joined to the new cell that faces it. So every corridor
// becomes a thin wall, and the new corridor runs round it. On other grids the new cells are kites,
// one for each corner, and the rule is the same.

#include "maze/labyrinth.hpp"

#include <utility>
#include "base/errors.hpp"
#include "base/limits.hpp"
#include "base/work.hpp"
#include "grid/topology.hpp"
#include "mizmaze/transform.hpp"

namespace mizmaze {
namespace {

Maze double_once(const Maze& maze, const Context& context) {
  const Size size = maze.grid().size();
  const Grid grid(labyrinth_layout(maze.grid().layout(), 1));
  const BitPlane* presence = maze.grid().presence();
  Maze doubled(presence != nullptr ? grid.masked(*presence) : grid);
  const auto was_open = [&](std::uint32_t x, std::uint32_t y, std::uint32_t side) {
    return maze.passages().get(x, 2 * y + side);
  };
  const auto set = [&](std::uint32_t x, std::uint32_t y, std::uint32_t side, bool open) {
    doubled.passages().set(x, 2 * y + side, open);
  };
  for (std::uint32_t y = 0; y < size.height; ++y) {
    report(context, "making the labyrinth", y, size.height);
    for (std::uint32_t x = 0; x < size.width; ++x) {
      if (presence != nullptr && !presence->get(x, y)) continue;
      const bool north = was_open(x, (y == 0 ? size.height : y) - 1, kSouthEdge);
      const bool west = x > 0
                            ? was_open(x - 1, y, kEastEdge)
                            : was_open(size.width - 1, row_across_seam(maze.grid(), y), kEastEdge);
      const bool east = was_open(x, y, kEastEdge);
      const bool south = was_open(x, y, kSouthEdge);
      set(2 * x, 2 * y, kEastEdge, !north);
      set(2 * x, 2 * y + 1, kEastEdge, !south);
      set(2 * x, 2 * y, kSouthEdge, !west);
      set(2 * x + 1, 2 * y, kSouthEdge, !east);
      for (const std::uint32_t half : {0U, 1U}) {
        set(2 * x + 1, 2 * y + half, kEastEdge, east);
        set(2 * x + half, 2 * y + 1, kSouthEdge, south);
      }
    }
  }
  return doubled;
}

Maze split_once(const Maze& maze, const Context& context) {
  const Grid& whole = maze.grid();
  const Tiling& tiling = own_tiling(whole);
  BitPlane presence({static_cast<std::uint32_t>(tiling.sides.size()), 1});
  for (CellId cell = 0; cell < tiling.cell_count(); ++cell)
    presence.set_run(tiling.first_side[cell], tiling.first_side[cell + 1], 0, whole.has(cell));
  Maze split(with_presence(
      GridInternals::of_table(labyrinth_layout(whole.layout(), 1), split_tiling(tiling)),
      std::move(presence)));
  Pace pace(context, "making the labyrinth", tiling.cell_count());
  for (CellId cell = 0; cell < tiling.cell_count(); ++cell) {
    pace.tick();
    const unsigned sides = whole.has(cell) ? side_count(whole, cell) : 0;
    for (unsigned side = 0; side < sides; ++side) {
      const auto open = [&](unsigned kite, std::uint8_t way) {
        split.set_open(own_tiling(split.grid()).sides_of(tiling.first_side[cell] + kite)[way].edge);
      };
      const std::optional<EdgeId> edge = edge_on_side(whole, cell, side);
      if (edge && maze.is_open(*edge)) {
        open(side, kFirstHalf);
        open((side + 1) % sides, kSecondHalf);
      } else {
        open(side, kSpokeAhead);
      }
    }
  }
  return split;
}

}  // namespace

Error labyrinth_with_bridges() {
  return bad_input("--labyrinth cannot follow a corridor under a bridge; leave out --weave");
}

GridLayout labyrinth_layout(GridLayout layout, std::uint32_t times) {
  if (times > 0 && layout.floors != 1)
    throw bad_input("--labyrinth cannot lead its loop up stairs, so it needs one floor");
  if (times > kMostLabyrinthTimes)
    throw bad_input("--labyrinth must be at most {}", kMostLabyrinthTimes);
  if (layout.kind != GridKind::Square) {
    layout.splits += times;
    if (times > 0) checked_table_cells(layout);
    return layout;
  }
  layout.size = limits::checked_size(
      std::uint64_t{layout.size.width} << times, std::uint64_t{layout.size.height} << times,
      compose("--labyrinth {}, which doubles each side that often", times));
  return layout;
}

std::vector<CellId> cells_before_splits(const Grid& grid, std::uint32_t times) {
  std::vector<CellId> cells;
  for (CellId cell = 0; cell < grid.cell_count(); ++cell) {
    // After the first split, each cell has four corners.
    cells.insert(cells.end(), std::size_t{side_count(grid, cell)} << (2 * (times - 1)), cell);
  }
  return cells;
}

Maze make_labyrinth(Maze maze, std::uint32_t times, const Context& context) {
  labyrinth_layout(maze.grid().layout(), times);
  if (times > 0 && !maze.bridges().empty()) throw labyrinth_with_bridges();
  for (std::uint32_t i = 0; i < times; ++i)
    maze = maze.grid().is_lattice() ? double_once(maze, context) : split_once(maze, context);
  return maze;
}

}  // namespace mizmaze
