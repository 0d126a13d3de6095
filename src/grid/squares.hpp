#pragma once

#include <cstdint>

#include "grid/side.hpp"
#include "mizmaze/bit_plane.hpp"
#include "mizmaze/grid.hpp"

// Places on a flat map of squares that does not wrap, where a set bit is wall.

namespace mizmaze {

constexpr Side opposite_side(unsigned side) {
  return static_cast<Side>(side ^ 2);
}

/// `side` may count on past `West`.
constexpr Position square_beside(Position square, unsigned side) {
  switch (side % 4) {
    case North:
      return {square.x, square.y - 1};
    case East:
      return {square.x + 1, square.y};
    case South:
      return {square.x, square.y + 1};
    default:
      return {square.x - 1, square.y};
  }
}

inline Position square_of_cell(const BitPlane& walls, CellId cell) {
  return {cell % walls.width(), cell / walls.width()};
}

inline CellId cell_of_square(const BitPlane& walls, Position square) {
  return static_cast<CellId>(square.y * walls.width() + square.x);
}

/// Beyond the map lies rock.
inline bool is_floor_square(const BitPlane& walls, Position square) {
  return square.x >= 0 && square.y >= 0 && square.x < walls.width() && square.y < walls.height() &&
         !walls.get(static_cast<std::uint32_t>(square.x), static_cast<std::uint32_t>(square.y));
}

/// These three need squares that are on the map.
inline bool is_set_at(const BitPlane& bits, Position square) {
  return bits.get(static_cast<std::uint32_t>(square.x), static_cast<std::uint32_t>(square.y));
}

inline void set_square(BitPlane& bits, Position square, bool value = true) {
  bits.set(static_cast<std::uint32_t>(square.x), static_cast<std::uint32_t>(square.y), value);
}

inline void set_squares(BitPlane& bits, Bounds squares, bool value = true) {
  const auto left = static_cast<std::uint32_t>(squares.corner.x);
  const auto top = static_cast<std::uint32_t>(squares.corner.y);
  for (std::uint32_t y = top; y < top + squares.size.height; ++y)
    bits.set_run(left, left + squares.size.width, y, value);
}

/// In reading order.
template <typename Visit>
void for_each_square(Bounds squares, Visit&& visit) {
  for (std::int64_t y = squares.corner.y; y < squares.corner.y + squares.size.height; ++y) {
    for (std::int64_t x = squares.corner.x; x < squares.corner.x + squares.size.width; ++x)
      visit(Position{x, y});
  }
}

constexpr Bounds with_margin(Bounds squares, std::uint32_t margin) {
  return {{squares.corner.x - margin, squares.corner.y - margin},
          {squares.size.width + 2 * margin, squares.size.height + 2 * margin}};
}

}  // namespace mizmaze
