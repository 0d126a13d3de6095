// Every cell opens either to the north or to the east. The top row and the right column have no
// choice, and become two long corridors.

#include "maze/generators/generators.hpp"

namespace mizmaze {

void carve_binary_tree(const Bias& bias, Random& random, Carver& carver) {
  const Grid& grid = carver.grid();
  for (std::uint32_t y = 0; y < grid.height(); ++y) {
    for (std::uint32_t x = 0; x < grid.width(); ++x) {
      if (x + 1 < grid.width() && (y == 0 || bias.picks_horizontal(random))) {
        carver.open(lattice_edge(grid, x, y, kEastEdge));
      } else if (y > 0) {
        carver.open(lattice_edge(grid, x, y - 1, kSouthEdge));
      }
    }
  }
}

}  // namespace mizmaze
