#pragma once

#include <cstdint>

#include "mizmaze/grid.hpp"

namespace mizmaze {

struct CellPosition {
  std::uint32_t x = 0;
  std::uint32_t y = 0;
};

/// The two edges that a square cell owns.
inline constexpr std::uint32_t kEastEdge = 0;
inline constexpr std::uint32_t kSouthEdge = 1;

/// Where `Maze::passages` keeps an edge of a square grid.
constexpr CellPosition edge_bit(EdgeId edge, std::uint32_t width) {
  const auto cell = static_cast<CellId>(edge / 2);
  return {cell % width, 2 * (cell / width) + static_cast<std::uint32_t>(edge % 2)};
}

/// The topology of a square grid, computed rather than stored. On a wrapped grid of width 1 or 2
/// there are self-loops and parallel edges, so an edge is known by its id and not by its cells.
class Lattice {
 public:
  explicit Lattice(const Grid& grid)
      : width_(grid.width()),
        height_(grid.height()),
        joins_x_(joins_left_and_right(grid.wrap())),
        joins_y_(joins_top_and_bottom(grid.wrap())) {}

  CellId cell_at(std::uint32_t x, std::uint32_t y) const { return y * width_ + x; }

  /// Calls `visit(edge, a, b)` for every edge, in the order of their ids.
  template <typename Visit>
  void for_each_edge(Visit&& visit) const {
    for (std::uint32_t y = 0; y < height_; ++y) {
      for (std::uint32_t x = 0; x < width_; ++x) {
        const CellId cell = cell_at(x, y);
        const bool is_last_x = x + 1 == width_;
        const bool is_last_y = y + 1 == height_;
        if (!is_last_x || joins_x_) {
          visit(2 * EdgeId{cell} + kEastEdge, cell, cell_at(is_last_x ? 0 : x + 1, y));
        }
        if (!is_last_y || joins_y_) {
          visit(2 * EdgeId{cell} + kSouthEdge, cell, cell_at(x, is_last_y ? 0 : y + 1));
        }
      }
    }
  }

 private:
  std::uint32_t width_;
  std::uint32_t height_;
  bool joins_x_;
  bool joins_y_;
};

}  // namespace mizmaze
