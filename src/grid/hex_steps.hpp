#pragma once

#include <array>

namespace mizmaze {

struct HexStep {
  int x;
  int y;
};

/// To the six neighbors, in order, where hexagons are kept as squares that do not touch those to
/// their northeast and southwest.
inline constexpr std::array<HexStep, 6> kHexSteps{
    {{1, 0}, {1, 1}, {0, 1}, {-1, 0}, {-1, -1}, {0, -1}}};

}  // namespace mizmaze
