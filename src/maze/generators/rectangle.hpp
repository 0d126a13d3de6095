#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "maze/generators/carver.hpp"

namespace mizmaze {

/// A tree that grows in a plain rectangle, at a byte a cell.
///
/// A border lies above the rows, below them and between each two, so a neighbor is one addition
/// away and needs no check of bounds. A cell holds the side on which its parent lies, which is
/// the passage at the end.
class Rectangle {
 public:
  using Cell = std::uint8_t;

  static constexpr Cell kSideBits = 3;
  /// A cell without this bit is outside the tree, and a walk may keep a side in it.
  static constexpr Cell kTaken = 4;
  static constexpr Cell kRoot = kTaken | 8;
  static constexpr Cell kBorder = kTaken | 16;

  static constexpr bool is_in_tree(Cell cell) { return (cell & kBorder) == kTaken; }

  explicit Rectangle(Carver& carver);

  Cell* at(std::uint32_t x, std::uint32_t y) { return &cells_[(y + 1) * stride_ + x]; }
  Cell* random_cell(Random& random);
  /// By side. Keep a copy: the compiler must assume that storing a cell changes any member.
  std::array<std::ptrdiff_t, 4> offsets() const { return {-stride_, 1, stride_, -1}; }

  /// Adds a cell to the tree, through the side on which its parent lies.
  void join(Cell* cell, unsigned side) {
    *cell = static_cast<Cell>(kTaken | side);
    if (carver_.is_watched()) {
      carver_.open(edge_at(cell, side));
    } else {
      carver_.count();
    }
  }

  /// Writes the passages, unless that was done one by one.
  void finish();

 private:
  EdgeId edge_at(const Cell* cell, unsigned side) const;

  Carver& carver_;
  std::ptrdiff_t stride_;
  std::vector<Cell> cells_;
};

}  // namespace mizmaze
