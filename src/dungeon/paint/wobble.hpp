#pragma once

#include <cstdint>

#include "base/random.hpp"
#include "mizmaze/geometry.hpp"

namespace mizmaze {

/// The unevenness of a hand, from -1 to 1. It depends on the place alone, so the players' map and
/// the game master's agree stroke for stroke.
inline double wobble_at(Position place, std::uint32_t which) {
  const std::uint64_t key = row_key(which, static_cast<std::uint64_t>(place.y));
  return 2.0 * noise(key, static_cast<std::uint32_t>(place.x)) / kNoiseRange - 1;
}

}  // namespace mizmaze
