// The top row is one corridor. Every other row is cut into runs at random, and each run opens to
// the north from one random cell. On a ring, a row starts at a random column, so that no wall runs
// down the seam.

#include "maze/generators/generators.hpp"

namespace mizmaze {

void carve_sidewinder(const Bias& bias, Random& random, Carver& carver) {
  const Grid& grid = carver.grid();
  const std::uint32_t width = grid.width();
  for (std::uint32_t y = 0; y < grid.height(); ++y) {
    const std::uint32_t first = grid.wrap() == Wrap::Ring ? random.below(width) : 0;
    const auto column = [&](std::uint32_t i) {
      return first + i < width ? first + i : first + i - width;
    };
    std::uint32_t run_start = 0;
    for (std::uint32_t i = 0; i < width; ++i) {
      if (i + 1 < width && (y == 0 || bias.picks_horizontal(random))) {
        carver.open(lattice_edge(grid, column(i), y, kEastEdge));
      } else if (y > 0) {
        const std::uint32_t x = column(run_start + random.below(i + 1 - run_start));
        carver.open(lattice_edge(grid, x, y - 1, kSouthEdge));
        run_start = i + 1;
      }
    }
  }
}

}  // namespace mizmaze
