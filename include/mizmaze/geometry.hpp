#pragma once

#include <cstdint>

namespace mizmaze {

/// A rectangle's size in cells.
struct Size {
  std::uint32_t width = 0;
  std::uint32_t height = 0;

  constexpr std::uint64_t area() const { return std::uint64_t{width} * height; }
  bool operator==(const Size&) const = default;
};

/// A cell of the plane; y grows downward.
struct Position {
  std::int64_t x = 0;
  std::int64_t y = 0;

  bool operator==(const Position&) const = default;
};

struct Bounds {
  /// The top left cell.
  Position corner;
  Size size;

  bool operator==(const Bounds&) const = default;
};

/// Which sides of a rectangle are joined.
enum class Wrap : std::uint8_t {
  None,
  Ring,     ///< Left to right.
  Torus,    ///< Left to right and top to bottom.
  Moebius,  ///< Left to right, upside down.
  Klein,    ///< Left to right upside down, and top to bottom.
  /// Left to right, and top to bottom mirrored. Only automata run on it.
  TurnedKlein,
  /// None: the row is a window into a line without ends. Only elementary automata run on it.
  Endless,
};

}  // namespace mizmaze
