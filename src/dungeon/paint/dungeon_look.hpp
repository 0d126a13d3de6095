#pragma once

#include <algorithm>
#include <cstdint>

#include "draw/raster.hpp"
#include "figure/layout.hpp"
#include "mizmaze/style.hpp"

namespace mizmaze {

struct DungeonLook {
  /// If not, the squares are too small or too many for symbols, and it is drawn as a cave.
  bool is_inked = false;
  /// In pixels.
  std::uint32_t cell = 0;
  Size pixels;
};

inline DungeonLook look_of_dungeon(Size squares, const Style& style) {
  constexpr std::uint64_t kMostInkedSquares = 250'000;
  constexpr std::uint32_t kUsualPixels = 2400;
  constexpr std::uint32_t kSmallestInkedCell = 8;
  constexpr std::uint32_t kLargestUsualCell = 40;
  const std::uint32_t cell =
      style.cell.value_or(std::clamp(kUsualPixels / std::max(squares.width, squares.height),
                                     kSmallestInkedCell, kLargestUsualCell));
  if (cell < kSmallestInkedCell || squares.area() > kMostInkedSquares) {
    const Layout layout = lay_out_cells(squares, style);
    return {false, layout.cell, layout.pixels};
  }
  return {true, cell,
          checked_picture_size(std::uint64_t{squares.width} * cell,
                               std::uint64_t{squares.height} * cell)};
}

}  // namespace mizmaze
