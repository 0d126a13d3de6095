#include "maze/carve.hpp"

#include "analysis/regions.hpp"
#include "base/limits.hpp"
#include "grid/topology.hpp"
#include "maze/allowed_edges.hpp"
#include "maze/generators.hpp"
#include "maze/kruskal/kruskal.hpp"

namespace mizmaze {
namespace {

bool suits_tiles(const Grid& grid, const MazeOptions& options) {
  // Below this, sorting is done before the tiles' memory would be ready.
  constexpr std::uint64_t kFewestCells = 1024;
  const bool stops_early = options.steps && *options.steps < grid.cell_count() - 1;
  return options.algorithm == Algorithm::Kruskal && grid.is_lattice() && !is_twisted(grid.wrap()) &&
         !stops_early && !options.events && grid.cell_count() >= kFewestCells;
}

void check_size(const Grid& grid, const MazeOptions& options) {
  if (options.algorithm != Algorithm::Kruskal) {
    limits::check_cells(grid.cell_count(), limits::kAnalyzedCells, "a maze by this --algorithm");
  } else if (!suits_tiles(grid, options)) {
    limits::check_cells(grid.cell_count(), limits::kSortedCells, "Kruskal's maze, wall by wall,");
  }
  if (options.regions != 1) {
    limits::check_cells(grid.cell_count(), limits::kAnalyzedCells, "a maze with --regions");
  }
}

Room make_room(const Grid& grid, const std::optional<Maze>& allowed, Random& random,
               const Context& context) {
  Room room{allowed ? Graph(*allowed) : Graph(without_walls(grid))};
  room.starts = allowed ? Regions(room.graph, context).first_nodes()
                        : std::vector{random.below(room.graph.size())};
  return room;
}

}  // namespace

Maze carve(const Grid& grid, const MazeOptions& options, const Context& context) {
  check_size(grid, options);
  const std::optional<Maze> allowed = allowed_edges(grid, options, context);
  Maze maze(grid);
  Carver carver(maze, options, context);
  if (suits_tiles(grid, options)) {
    carve_kruskal_tiled(maze, {options.seed, allowed ? &allowed->passages() : nullptr}, context);
  } else if (options.algorithm == Algorithm::Kruskal) {
    carve_kruskal_in_order(allowed ? *allowed : without_walls(grid), options.seed, carver);
  } else {
    Random random(derive_seed(options.seed, Purpose::Carving));
    carve_hunt_and_kill(make_room(grid, allowed, random, context), random, carver);
  }
  return maze;
}

}  // namespace mizmaze
