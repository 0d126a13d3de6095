#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <span>

#include "mizmaze/cells.hpp"
#include "mizmaze/pattern.hpp"

namespace mizmaze {

/// A strip of one bit plane, a word wide: the form in which cells pass from one store to another.
struct CellPatch {
  /// Of the lowest bit of the first row.
  Position corner;
  std::size_t plane = 0;
  std::span<const BitPlane::Word> rows;
};

using PatchSink = std::function<void(const CellPatch& patch)>;

/// `corner` is where the first cell lies, or the point from which the runs count.
void for_each_patch(const Cells& cells, Position corner, const PatchSink& take);
void for_each_patch(std::span<const Streak> runs, Position corner, const PatchSink& take);

/// Sets the patch's bits in cells whose first lies at the origin, and drops those outside.
void paste(const CellPatch& patch, Cells& cells);

struct PositionHash {
  std::size_t operator()(Position position) const {
    return static_cast<std::size_t>(static_cast<std::uint64_t>(position.x) * 0x9e3779b97f4a7c15 +
                                    static_cast<std::uint64_t>(position.y));
  }
};

/// The greatest multiple of `side` that is not above the coordinate.
inline std::int64_t rounded_down(std::int64_t coordinate, int side) {
  const std::int64_t remainder = coordinate % side;
  return coordinate - (remainder < 0 ? remainder + side : remainder);
}

/// Sets the patch's bits in a plane that is cut into squares, each less than a word wide.
/// `rows_at(corner)` gives a square's rows, and is called only for one that gets a bit.
template <typename RowsAt>
void scatter(const CellPatch& patch, int side, const RowsAt& rows_at) {
  const auto [left, top] = patch.corner;
  const std::int64_t bottom = top + std::ssize(patch.rows);
  const BitPlane::Word mask = (BitPlane::Word{1} << side) - 1;
  for (std::int64_t square_y = rounded_down(top, side); square_y < bottom; square_y += side) {
    const std::int64_t first = std::max(top, square_y);
    const auto rows = patch.rows.subspan(first - top, std::min(bottom, square_y + side) - first);
    BitPlane::Word columns = 0;
    for (const BitPlane::Word row : rows) columns |= row;
    for (std::int64_t x = rounded_down(left, side); x < left + BitPlane::kWordBits; x += side) {
      const auto part = [&](BitPlane::Word row) {
        return (x < left ? row << (left - x) : row >> (x - left)) & mask;
      };
      if (part(columns) == 0) continue;
      BitPlane::Word* target = rows_at(Position{x, square_y}) + (first - square_y);
      for (const BitPlane::Word row : rows) *target++ |= part(row);
    }
  }
}

}  // namespace mizmaze
