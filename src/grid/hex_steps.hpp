#pragma once

#include <array>

namespace mizmaze {

struct HexStep {
  int x;
  int y;
};

/// The steps to a hexagon's six neighbors, in order round it. Hexagons are stored as squares, each
/// of which touches all eight round it but those to the northeast and the southwest.
inline constexpr std::array<HexStep, 6> kHexSteps{
    {{1, 0}, {1, 1}, {0, 1}, {-1, 0}, {-1, -1}, {0, -1}}};

}  // namespace mizmaze
