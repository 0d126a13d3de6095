#include "maze/allowed_edges.hpp"

#include "base/disjoint_sets.hpp"
#include "base/random.hpp"
#include "grid/grid.hpp"
#include "grid/random_fill.hpp"
#include "grid/topology.hpp"
#include "maze/blobs.hpp"

namespace mizmaze {
namespace {

/// With stairs allowed everywhere, a third of all passages would be stairs. Some are kept by
/// chance, and then as many more as it takes to keep the floors joined.
void thin_out_stairs(Maze& allowed, double percent, Seed seed) {
  check_percentage(percent, "--stairs");
  const Grid& grid = allowed.grid();
  Random random(derive_seed(seed, Purpose::Stairs));
  DisjointSets sets(grid.cell_count());
  std::vector<EdgeId> spare;
  for_each_edge(grid, [&](EdgeId edge, CellId a, CellId b) {
    if (!own_tiling(grid).is_stair(edge) || random.chance(percent)) {
      sets.join(a, b);
    } else {
      spare.push_back(edge);
    }
  });
  random.shuffle(spare);
  for (const EdgeId edge : spare) {
    allowed.set_open(edge,
                     sets.join(own_tiling(grid).edges[edge].a, own_tiling(grid).edges[edge].b));
  }
}

}  // namespace

std::optional<Maze> allowed_edges(const Groundwork& ground, const MazeOptions& options,
                                  const Context& context) {
  const Grid& grid = ground.grid;
  if (grid.is_lattice() && grid.presence() == nullptr && options.regions == 1)
    return ground.allowed;
  Maze allowed = ground.allowed ? *ground.allowed : without_walls(grid);
  if (grid.layout().floors > 1) thin_out_stairs(allowed, options.stairs, options.seed);
  if (options.regions != 1) cut_into_blobs(allowed, options.regions, options.seed, context);
  return allowed;
}

}  // namespace mizmaze
