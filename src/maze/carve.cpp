#include "maze/carve.hpp"

#include "analysis/regions.hpp"
#include "base/limits.hpp"
#include "grid/topology.hpp"
#include "maze/allowed_edges.hpp"
#include "maze/generators/generators.hpp"
#include "maze/generators/percolation.hpp"
#include "maze/generators/random_walks.hpp"
#include "maze/kruskal/kruskal.hpp"

namespace mizmaze {
namespace {

bool suits_tiles(const Grid& grid, const MazeOptions& options) {
  // Below this, sorting is done before the tiles' memory would be ready.
  constexpr std::uint64_t kFewestCells = 1024;
  // Tiles count no steps, so none would be known to be left for percolation.
  const bool stops_early =
      options.steps && (*options.steps < grid.cell_count() - 1 || percolates(options));
  return options.algorithm == Algorithm::Kruskal && grid.is_lattice() && !is_twisted(grid.wrap()) &&
         !stops_early && !options.events && options.bias == 0 && grid.cell_count() >= kFewestCells;
}

void check_size(const Grid& grid, const MazeOptions& options) {
  if (percolates(options))
    limits::check_cells(grid.cell_count(), limits::kAnalyzedCells, "a maze with percolation");
  if (needs_rows(options.algorithm)) return;
  if (options.algorithm != Algorithm::Kruskal) {
    limits::check_cells(grid.cell_count(), limits::kAnalyzedCells, "a maze by this --algorithm");
  } else if (!suits_tiles(grid, options)) {
    limits::check_cells(grid.cell_count(), limits::kSortedCells, "Kruskal's maze, wall by wall,");
  }
  if (options.regions != 1) {
    limits::check_cells(grid.cell_count(), limits::kAnalyzedCells, "a maze with --regions");
  }
}

bool is_plain_rectangle(const Grid& grid, const MazeOptions& options) {
  return grid.is_lattice() && grid.wrap() == Wrap::None && grid.presence() == nullptr &&
         options.regions == 1 && options.bias == 0 && grid.width() > 1 && grid.height() > 1;
}

Room make_room(const Grid& grid, const std::optional<Maze>& allowed, const Bias& bias,
               Random& random, const Context& context) {
  Room room{.graph = allowed ? Graph(*allowed) : Graph(without_walls(grid)), .bias = bias};
  room.starts = allowed ? Regions(room.graph, context).first_nodes()
                        : std::vector{random.below(room.graph.size())};
  return room;
}

void generate(const std::optional<Maze>& allowed, const MazeOptions& options, Carver& carver) {
  constexpr GrowthPolicy kUsualPolicy{.newest = 50, .random = 50};
  const GrowthPolicy policy = options.policy.value_or(kUsualPolicy);
  const Grid& grid = carver.grid();
  const Bias bias(options.bias, grid);
  const bool is_plain = !allowed && is_plain_rectangle(grid, options);
  Random random(derive_seed(options.seed, Purpose::Carving));
  const auto room = [&] { return make_room(grid, allowed, bias, random, carver.context()); };
  switch (options.algorithm) {
    case Algorithm::Kruskal:
      return carve_kruskal_in_order(allowed ? *allowed : without_walls(grid), options.seed, bias,
                                    carver);
    case Algorithm::Backtracker:
      return is_plain ? carve_backtracker_in_rectangle(random, carver)
                      : carve_backtracker(room(), random, carver);
    case Algorithm::HuntAndKill:
      return is_plain ? carve_hunt_and_kill_in_rectangle(random, carver)
                      : carve_hunt_and_kill(room(), random, carver);
    case Algorithm::Prim:
      return is_plain ? carve_prim_in_rectangle(random, carver)
                      : carve_prim(room(), random, carver);
    case Algorithm::GrowingTree:
      return is_plain ? carve_growing_tree_in_rectangle(policy, random, carver)
                      : carve_growing_tree(room(), policy, random, carver);
    case Algorithm::Wilson:
      return is_plain ? carve_wilson_in_rectangle(random, carver)
                      : carve_wilson(room(), random, carver);
    case Algorithm::AldousBroder:
      return is_plain ? carve_aldous_broder_in_rectangle(random, carver)
                      : carve_aldous_broder(room(), random, carver);
    case Algorithm::Eller:
      return carve_eller(options, carver);
    case Algorithm::Sidewinder:
      return carve_sidewinder(bias, random, carver);
    case Algorithm::BinaryTree:
      return carve_binary_tree(bias, random, carver);
    case Algorithm::Division:
      return divide(options.rooms, bias, random, carver);
    case Algorithm::Percolation:
      return;
  }
}

}  // namespace

Maze carve(const Groundwork& ground, const MazeOptions& options, const Context& context) {
  const Grid& grid = ground.grid;
  check_algorithm(grid, options);
  check_size(grid, options);
  if (is_random_walk(options.algorithm)) remark_on_slow_walk(grid, options.algorithm, context);
  const std::optional<Maze> allowed = allowed_edges(ground, options, context);
  Maze maze = starts_open(options.algorithm) ? without_walls(grid) : Maze(grid);
  Carver carver(maze, options, context);
  if (suits_tiles(grid, options)) {
    carve_kruskal_tiled(maze, {options.seed, allowed ? &allowed->passages() : nullptr}, context);
  } else {
    generate(allowed, options, carver);
  }
  if (percolates(options)) {
    percolate(maze, allowed ? *allowed : without_walls(grid), percolation_of(options), options.seed,
              carver);
  }
  return maze;
}

}  // namespace mizmaze
