#include <cmath>
#include <numbers>
#include <numeric>

#include "grid/tiling.hpp"

namespace mizmaze {

std::vector<std::uint32_t> polar_ring_sizes(std::uint32_t rings) {
  std::vector<std::uint32_t> sizes{1, 6};
  for (std::uint64_t ring = 2; ring < rings; ++ring) {
    // Cells are halved once they would be 1.5 times as wide as deep. 710/113 stands for 2 pi.
    const bool is_too_wide = 2 * 710 * ring >= 3 * 113 * std::uint64_t{sizes.back()};
    sizes.push_back(is_too_wide ? 2 * sizes.back() : sizes.back());
  }
  sizes.resize(rings);
  return sizes;
}

// Circle r is the inside of ring r, and has a corner for each of that ring's cells. A cell outside
// the center owns two edges: `2 * (cell - 1)` leads inward, and the next one clockwise.
Tiling make_polar_tiling(std::uint32_t rings) {
  std::vector<std::uint32_t> sizes = polar_ring_sizes(rings);
  sizes.push_back(rings == 1 ? 6 : sizes.back());  // The corners of the outermost circle.
  const double radius = rings;
  const auto point = [&](double distance, double turns) {
    const double angle = 2 * std::numbers::pi * turns;
    return Point{radius + distance * std::sin(angle), radius - distance * std::cos(angle)};
  };
  Tiling tiling{.floor_extent = {2 * radius, 2 * radius}};
  for (std::uint32_t circle = 1; circle <= rings; ++circle) {
    for (std::uint32_t i = 0; i < sizes[circle]; ++i)
      tiling.corners.push_back(point(circle, 1.0 * i / sizes[circle]));
  }
  tiling.posts.resize(tiling.corners.size());
  std::iota(tiling.posts.begin(), tiling.posts.end(), 0);

  // A cell's id is one more than that of its first inner corner.
  CellId first = 0;
  for (std::uint32_t ring = 0; ring < rings; ++ring) {
    const std::uint32_t count = sizes[ring];
    const CellId outer_first = first + count;
    const std::uint32_t outer_each = sizes[ring + 1] / count;
    for (std::uint32_t i = 0; i < count; ++i) {
      const CellId cell = first + i;
      for (CellId outer = outer_first + i * outer_each, n = 0; n < outer_each; ++outer, ++n) {
        tiling.sides.push_back({outer - 1, ring + 1 < rings ? 2 * (outer - 1) : kNoEdgeId,
                                static_cast<float>(ring + 1)});
      }
      if (ring > 0) {
        const CellId next = first + (i + 1) % count;
        const CellId previous = first + (i + count - 1) % count;
        tiling.sides.push_back({outer_first + (i + 1) % count * outer_each - 1, 2 * cell - 1});
        tiling.sides.push_back({next - 1, 2 * cell - 2, static_cast<float>(ring)});
        tiling.sides.push_back({cell - 1, 2 * previous - 1});
        tiling.edges.push_back({first - sizes[ring - 1] + i / (count / sizes[ring - 1]), cell});
        tiling.edges.push_back({cell, next});
      }
      tiling.centers.push_back(point(ring == 0 ? 0 : ring + 0.5, (i + 0.5) / count));
      tiling.first_side.push_back(static_cast<std::uint32_t>(tiling.sides.size()));
    }
    first = outer_first;
  }
  return tiling;
}

}  // namespace mizmaze
