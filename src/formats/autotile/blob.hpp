#pragma once

#include <array>
#include <cstdint>

#include "mizmaze/geometry.hpp"

// The 47-tile "blob" set, in which a wall's tile shows which of its eight neighbors are walls too.

namespace mizmaze::blob {

/// The bits of a mask. A corner is set only along with both of its sides, which leaves 47 masks.
enum Neighbor : std::uint8_t {
  North = 1,
  NorthEast = 2,
  East = 4,
  SouthEast = 8,
  South = 16,
  SouthWest = 32,
  West = 64,
  NorthWest = 128,
};

/// A place on the sheet, counted row by row from 0.
using Tile = std::int8_t;
inline constexpr Tile kNoTile = -1;

inline constexpr Size kSheet{12, 4};
inline constexpr Tile kTileCount = 48;
/// The one place that no wall needs.
inline constexpr Tile kFloorTile = 22;

/// Each tile's mask, in Godot's layout.
inline constexpr std::array<std::uint8_t, kTileCount> kMasks{
    16, 20, 84, 80, 213, 92,  116, 87,  28, 125, 124, 112,  //
    17, 21, 85, 81, 29,  127, 253, 113, 31, 119, 0,   245,  //
    1,  5,  69, 65, 23,  223, 247, 209, 95, 255, 221, 241,  //
    0,  4,  68, 64, 117, 71,  197, 93,  7,  199, 215, 193};

/// The wall that has walls all round.
inline constexpr Tile kSolidTile = 33;
static_assert(kMasks[kSolidTile] == 255);

}  // namespace mizmaze::blob
