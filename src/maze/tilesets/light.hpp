#pragma once

#include <cstdint>

#include "draw/color.hpp"

namespace mizmaze::tiles {

/// Translucent black and white, which shade whatever color lies below.
constexpr Color shadow(double strength) {
  return {0, 0, 0, static_cast<std::uint8_t>(255 * strength)};
}

constexpr Color shine(double strength) {
  return {255, 255, 255, static_cast<std::uint8_t>(255 * strength)};
}

/// Goes `share` of the way to white, or if it is negative, to black. The hue turns by `turns`.
Color relit(Color color, double share, double turns = 0);

}  // namespace mizmaze::tiles
