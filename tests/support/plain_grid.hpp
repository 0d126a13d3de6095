#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "grid/wrap.hpp"
#include "mizmaze/geometry.hpp"
#include "mizmaze/rule.hpp"

// What the plain twins of the bit-sliced kernels share.

namespace mizmaze::testing {

inline constexpr Wrap kWraps[] = {Wrap::None, Wrap::Ring, Wrap::Torus};

/// Sizes on either side of the edges of words, vectors and tiles.
inline std::vector<Size> straddling_sizes() {
  std::vector<Size> sizes{{385, 5}, {2432, 3}, {2433, 4}, {4929, 3}, {5, 256}, {7, 257}, {6, 530}};
  // Whole words, so that a tile renews its seam: one vector with its margins, and one without.
  sizes.insert(sizes.end(), {{384, 40}, {512, 5}, {64, 260}});
  for (const std::uint32_t side : {1U, 2U, 3U, 63U, 64U, 65U, 129U}) {
    for (const std::uint32_t other : {1U, 2U, 9U}) {
      sizes.push_back({side, other});
      sizes.push_back({other, side});
    }
  }
  return sizes;
}

/// Several tiles each way, and enough cells for threads.
inline constexpr Size kThreadedSize{2435, 433};

inline std::string describe(Size size, Wrap wrap) {
  return std::to_string(size.width) + "x" + std::to_string(size.height) + ", wrap " +
         std::to_string(static_cast<int>(wrap));
}

/// A byte for each cell.
struct PlainGrid {
  /// From a `BitPlane` or `Cells`.
  template <typename Grid>
  PlainGrid(const Grid& grid, Wrap grid_wrap)
      : width(static_cast<int>(grid.width())),
        height(static_cast<int>(grid.height())),
        wrap(grid_wrap) {
    for (int y = 0; y < height; ++y) {
      for (int x = 0; x < width; ++x) cells.push_back(grid.get(x, y));
    }
  }

  /// The index of a cell up to two steps off the grid, or -1 beyond a side that does not wrap.
  int index(int x, int y) const {
    if (x < 0 || x >= width) x = joins_left_and_right(wrap) ? (x + 2 * width) % width : -1;
    if (y < 0 || y >= height) y = joins_top_and_bottom(wrap) ? (y + 2 * height) % height : -1;
    return x < 0 || y < 0 ? -1 : y * width + x;
  }

  int at(int x, int y, int outside = 0) const {
    const int cell = index(x, y);
    return cell < 0 ? outside : cells[cell];
  }

  /// Replaces every cell at once by `rule(x, y)`.
  template <typename Rule>
  void step(const Rule& rule) {
    std::vector<std::uint8_t> next(cells.size());
    for (int y = 0; y < height; ++y) {
      for (int x = 0; x < width; ++x) next[y * width + x] = static_cast<std::uint8_t>(rule(x, y));
    }
    cells = next;
  }

  /// Writes the cells into a `BitPlane` or `Cells` of the same size.
  template <typename Grid>
  Grid written_to(Grid grid) const {
    for (int y = 0; y < height; ++y) {
      for (int x = 0; x < width; ++x) grid.set(x, y, cells[y * width + x]);
    }
    return grid;
  }

  int width;
  int height;
  Wrap wrap;
  std::vector<std::uint8_t> cells;
};

}  // namespace mizmaze::testing
