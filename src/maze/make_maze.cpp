#include "base/limits.hpp"
#include "maze/kruskal/kruskal.hpp"
#include "mizmaze/generate.hpp"

namespace mizmaze {
namespace {

/// Below this, sorting is done before the tiles' memory would be ready.
constexpr std::uint64_t kFewestCellsForTiles = 1024;

Ends corner_ends(const Grid& grid) {
  const auto last = static_cast<CellId>(grid.cell_count() - 1);
  Ends ends{.start = 0, .goals = {last}};
  if (!joins_top_and_bottom(grid.wrap())) ends.doors = {{0, North}, {last, South}};
  return ends;
}

}  // namespace

Maze make_maze(const MazeOptions& options, const Context& context) {
  const Grid grid(options.size, options.wrap);
  const bool stops_early = options.steps && *options.steps < grid.cell_count() - 1;
  if (stops_early) limits::check_cells(grid.cell_count(), limits::kSortedCells, "--steps");

  Maze maze(grid);
  if (stops_early || grid.cell_count() < kFewestCellsForTiles) {
    carve_kruskal_in_order(maze, options.seed, options.steps.value_or(grid.cell_count()), context);
  } else {
    carve_kruskal_tiled(maze, options.seed, context);
  }
  if (options.ends == EndsRule::Corners) maze.ends() = corner_ends(grid);
  return maze;
}

}  // namespace mizmaze
