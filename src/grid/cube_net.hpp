#pragma once

#include <array>
#include <cstdint>

#include "mizmaze/geometry.hpp"

namespace mizmaze {

/// Whole numbers along the cube's axes: to the right, upward, and toward the viewer.
using CubeVector = std::array<int, 3>;

/// How one square of the unfolded cross lies on a cube of side 1.
struct CubeFace {
  /// The square's top left corner in the cross, and on the cube.
  Position place;
  CubeVector corner;
  /// Where the picture's x and y lead on the cube.
  CubeVector right;
  CubeVector down;
};

/// Left, front, right, back, top and bottom.
inline constexpr std::array<CubeFace, 6> kCubeFaces{{
    {{0, 1}, {0, 1, 0}, {0, 0, 1}, {0, -1, 0}},
    {{1, 1}, {0, 1, 1}, {1, 0, 0}, {0, -1, 0}},
    {{2, 1}, {1, 1, 1}, {0, 0, -1}, {0, -1, 0}},
    {{3, 1}, {1, 1, 0}, {-1, 0, 0}, {0, -1, 0}},
    {{1, 0}, {0, 1, 0}, {1, 0, 0}, {0, 0, 1}},
    {{1, 2}, {0, 0, 1}, {1, 0, 0}, {0, 0, -1}},
}};

inline constexpr std::uint32_t kFrontFace = 1;
inline constexpr std::uint32_t kBackFace = 3;

}  // namespace mizmaze
