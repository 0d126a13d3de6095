#pragma once

#include <cstdint>
#include <iterator>
#include <span>

#include "mizmaze/cells.hpp"
#include "mizmaze/geometry.hpp"

namespace mizmaze {

/// The 64 bits of a row from column x on. All outside the row is clear.
inline BitPlane::Word word_from(std::span<const BitPlane::Word> row, std::int64_t x) {
  const auto word = [&](std::int64_t i) { return i >= 0 && i < std::ssize(row) ? row[i] : 0; };
  const std::int64_t index = x >> 6;
  const std::int64_t shift = x & 63;
  return shift == 0 ? word(index) : (word(index) >> shift) | (word(index + 1) << (64 - shift));
}

/// The top left cell of a rectangle that is centered on the origin, as every bounded grid is.
constexpr Position centered_corner(Size size) {
  return {-std::int64_t{size.width / 2}, -std::int64_t{size.height / 2}};
}

/// The smallest rectangle that holds every cell that is not in state 0; 0x0 if there is none.
Bounds find_bounds(const Cells& cells);

/// A copy of a rectangle, which may reach outside the cells; all out there is in state 0.
Cells copy_window(const Cells& cells, const Bounds& window);

}  // namespace mizmaze
