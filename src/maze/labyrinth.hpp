#pragma once

#include <cstdint>

#include "mizmaze/error.hpp"
#include "mizmaze/grid.hpp"

namespace mizmaze {

inline constexpr std::uint32_t kMostLabyrinthTimes = 16;

Error labyrinth_with_bridges();

/// The size after `make_labyrinth`. Throws if it is over the limits.
Size labyrinth_size(const GridLayout& layout, std::uint32_t times);

}  // namespace mizmaze
