#pragma once

#include <cstdint>
#include <optional>

namespace mizmaze {

/// A color in sRGB, with straight alpha.
struct Color {
  std::uint8_t red = 0;
  std::uint8_t green = 0;
  std::uint8_t blue = 0;
  std::uint8_t alpha = 255;

  bool operator==(const Color&) const = default;
};

/// What a picture shows, and how it looks.
struct Style {
  /// In pixels: a cell's width between its walls, and the walls' thickness. Left out, they suit
  /// the size of the grid.
  std::optional<std::uint32_t> cell;
  std::optional<std::uint32_t> wall;
  /// Prints the number of each cell's set, as in Kruskal's algorithm.
  bool numbers = false;
};

}  // namespace mizmaze
