#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "mizmaze/rule.hpp"

namespace mizmaze {

/// Counts the cells in a large neighborhood by looking only at the corners of its outline.
///
/// Let P(x, y) be the live cells of row y up to column x. A neighborhood holds the sum of P down
/// its right side, less the sum of P just outside its left side. Tables of P summed down columns
/// and down both diagonals give any straight stretch of a side as the difference of two entries. So
/// a square takes 2 differences, a diamond 4, and a circle a number in proportion to its range.
///
/// Only the last rows are kept, in a ring. Sums may overflow; their differences are still right.
class LineSums {
 public:
  using Sum = std::uint32_t;

  /// How many columns beyond the range an entry may lie.
  static constexpr unsigned kOverreach = 2;

  /// A place in a table, from the neighborhood's middle.
  struct Offset {
    int dx;
    int dy;
  };

  /// A straight stretch of a side.
  struct Edge {
    /// Columns to the right for each row down: -1, 0 or 1.
    int slope;
    Offset plus;
    Offset minus;
  };

  /// What an edge adds to the counts of a row of cells: `plus[x] - minus[x]`.
  struct Difference {
    const Sum* plus;
    const Sum* minus;
  };

  static std::vector<Edge> outline(Neighborhood neighborhood, unsigned range);

  LineSums(std::span<const Edge> outline, unsigned range, std::size_t columns);

  /// Moves down a row. For each table, `add(above, row)` must set `row[x]` to P(x) + `above[x]`.
  template <typename Add>
  void add_row(const Add& add) {
    newest_ = (newest_ + 1) % rows_;
    for (int slope = -1; slope <= 1; ++slope) {
      if (tables_[slope + 1].empty()) continue;
      add(entry(slope, {-slope, range_ - 1}), std::span(entry(slope, {0, range_}), columns_));
    }
  }

  /// The parts of the counts from `column` on, in the row that is the range above the newest.
  std::span<const Difference> parts_from(std::size_t column);

 private:
  Sum* entry(int slope, Offset offset);

  std::span<const Edge> outline_;
  int range_;
  int rows_;
  std::size_t columns_;
  int newest_ = 0;
  /// By slope; empty if no edge has it.
  std::array<std::vector<Sum>, 3> tables_;
  std::vector<Difference> parts_;
};

}  // namespace mizmaze
