#pragma once

#include <array>
#include <bit>
#include <cstdint>

#include "base/random.hpp"
#include "grid/squares.hpp"

// Choosing among a square cell's sides by tables, since a branch on a random choice is
// mispredicted.

namespace mizmaze {

/// A bit for each `Side`.
using SideSet = unsigned;
inline constexpr SideSet kAllSides = 0xf;

constexpr SideSet side_if(bool is_in_set, Side side) {
  return static_cast<SideSet>(is_in_set) << side;
}

/// A multiple of 1, 2, 3 and 4, so one draw picks fairly among any number of sides.
inline constexpr std::uint32_t kSideDraws = 12;

/// For each draw and each set, the side whose place in the set is `place_of(draw, count)`.
template <typename PlaceOf>
constexpr auto make_side_table(PlaceOf place_of) {
  std::array<std::array<std::uint8_t, kAllSides + 1>, kSideDraws> table{};
  for (unsigned draw = 0; draw < kSideDraws; ++draw) {
    for (SideSet set = 1; set <= kAllSides; ++set) {
      SideSet rest = set;
      for (unsigned skip = place_of(draw, std::popcount(set)); skip > 0; --skip) rest &= rest - 1;
      table[draw][set] = static_cast<std::uint8_t>(std::countr_zero(rest));
    }
  }
  return table;
}

inline constexpr auto kPickedSides =
    make_side_table([](unsigned draw, unsigned count) { return draw * count / kSideDraws; });

/// Picks as `Choices::pick` does, but the draw need not wait for the set.
inline unsigned pick_side(SideSet set, Random& random) {
  return kPickedSides[random.below(kSideDraws)][set];
}

}  // namespace mizmaze
