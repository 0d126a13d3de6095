#include "maze/generators/percolation.hpp"

#include "grid/topology.hpp"

namespace mizmaze {

void percolate(const Maze& maze, const Maze& allowed, double percent, Seed seed, Carver& carver) {
  Random random(derive_seed(seed, Purpose::Percolation));
  for_each_passage(allowed, [&](EdgeId edge, CellId, CellId) {
    carver.spend();
    if (random.chance(percent) && !maze.is_open(edge)) carver.open(edge);
  });
}

}  // namespace mizmaze
