#include <optional>
#include <utility>

#include "analysis/regions.hpp"
#include "base/errors.hpp"
#include "base/limits.hpp"
#include "maze/blobs.hpp"
#include "maze/ends.hpp"
#include "maze/generators.hpp"
#include "maze/kruskal/kruskal.hpp"
#include "maze/labyrinth.hpp"

namespace mizmaze {
namespace {

/// Below this, sorting is done before the tiles' memory would be ready.
constexpr std::uint64_t kFewestCellsForTiles = 1024;

bool stops_early(const Grid& grid, const MazeOptions& options) {
  return options.steps && *options.steps < grid.cell_count() - 1;
}

void check_size(const Grid& grid, const MazeOptions& options) {
  labyrinth_size(grid, options.labyrinth);
  if (options.algorithm != Algorithm::Kruskal) {
    limits::check_cells(grid.cell_count(), limits::kAnalyzedCells,
                        "a maze by any --algorithm but kruskal");
  } else if (stops_early(grid, options)) {
    limits::check_cells(grid.cell_count(), limits::kSortedCells, "a maze with --steps");
  }
  if (options.regions != 1) {
    limits::check_cells(grid.cell_count(), limits::kAnalyzedCells, "a maze with --regions");
  }
}

/// The edges that may open, as a maze in which they all are; empty if that is every edge.
std::optional<Maze> allowed_edges(const Grid& grid, const MazeOptions& options,
                                  const Context& context) {
  if (options.regions == 1) return std::nullopt;
  Maze allowed = without_walls(grid);
  cut_into_blobs(allowed, options.regions, options.seed, context);
  return allowed;
}

Room make_room(const Grid& grid, const std::optional<Maze>& allowed, Random& random,
               const Context& context) {
  Room room{allowed ? Graph(*allowed) : Graph(without_walls(grid))};
  room.starts = allowed ? Regions(room.graph, context).first_nodes()
                        : std::vector{random.below(room.graph.size())};
  return room;
}

Maze carve(const Grid& grid, const MazeOptions& options, const Context& context) {
  const std::optional<Maze> allowed = allowed_edges(grid, options, context);
  Maze maze(grid);
  Carver carver(maze, options, context);
  if (options.algorithm == Algorithm::HuntAndKill) {
    Random random(derive_seed(options.seed, Purpose::Carving));
    carve_hunt_and_kill(make_room(grid, allowed, random, context), random, carver);
  } else if (stops_early(grid, options) || grid.cell_count() < kFewestCellsForTiles) {
    carve_kruskal_in_order(allowed ? *allowed : without_walls(grid), options.seed, carver);
  } else {
    carve_kruskal_tiled(maze, {options.seed, allowed ? &allowed->passages() : nullptr}, context);
  }
  return maze;
}

void place_ends(Maze& maze, const MazeOptions& options, const Context& context) {
  if (options.ends.value_or(usual_ends(options)) == EndsRule::None) return;
  if (options.labyrinth > 0) {
    cut_loop_open(maze);
    return;
  }
  maze.ends() = corner_ends(maze.grid());
  if (options.regions == 1 || options.steps) return;
  const Regions regions(Graph(maze), context);
  if (regions.of_node.front() != regions.of_node.back()) {
    throw bad_input("--ends: the start and the goal lie in different regions; use --ends none");
  }
}

}  // namespace

EndsRule usual_ends(const MazeOptions& options) {
  return options.labyrinth > 0 || options.regions > 1 ? EndsRule::None : EndsRule::Corners;
}

Maze make_maze(const MazeOptions& options, const Context& context) {
  const Grid grid(options.size, options.wrap);
  check_size(grid, options);
  Maze maze = make_labyrinth(carve(grid, options, context), options.labyrinth, context);
  place_ends(maze, options, context);
  return maze;
}

}  // namespace mizmaze
