// Start with one open chamber. Cut it in two by a wall with one gap, and do the same to both parts,
// until each is a corridor or a room.

#include "maze/generators/generators.hpp"

namespace mizmaze {
namespace {

/// Both are indexed by the kind of edge that a cut would close: `kEastEdge` for x, and
/// `kSouthEdge` for y.
struct Chamber {
  std::array<std::uint32_t, 2> corner;
  std::array<std::uint32_t, 2> extent;
};

/// The longer way, once the bias has stretched the chamber.
std::uint32_t axis_to_cut(const Chamber& chamber, std::uint32_t rooms, const Bias& bias,
                          Random& random) {
  const auto [width, height] = chamber.extent;
  if (width <= rooms) return kSouthEdge;
  if (height <= rooms) return kEastEdge;
  const std::uint64_t across = std::uint64_t{width} * bias.vertical();
  const std::uint64_t down = std::uint64_t{height} * bias.horizontal();
  if (across == down) return random.below(2);
  return across > down ? kEastEdge : kSouthEdge;
}

}  // namespace

void divide(std::uint32_t rooms, const Bias& bias, Random& random, Carver& carver) {
  const Grid& grid = carver.grid();
  std::vector<Chamber> chambers{{{0, 0}, {grid.width(), grid.height()}}};
  while (!chambers.empty()) {
    Chamber near = chambers.back();
    chambers.pop_back();
    const auto [width, height] = near.extent;
    if (width == 1 || height == 1 || (width <= rooms && height <= rooms)) continue;

    const std::uint32_t axis = axis_to_cut(near, rooms, bias, random);
    const std::uint32_t along = 1 - axis;
    const std::uint32_t cut = 1 + random.below(near.extent[axis] - 1);
    const std::uint32_t gap = random.below(near.extent[along]);
    std::array<std::uint32_t, 2> cell = near.corner;
    cell[axis] += cut - 1;
    for (std::uint32_t i = 0; i < near.extent[along]; ++i, ++cell[along]) {
      if (i != gap) carver.close(lattice_edge(grid, cell[0], cell[1], axis));
    }

    Chamber far = near;
    far.corner[axis] += cut;
    far.extent[axis] -= cut;
    near.extent[axis] = cut;
    chambers.push_back(far);
    chambers.push_back(near);
  }
}

}  // namespace mizmaze
