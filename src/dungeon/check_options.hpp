#pragma once

#include <cstdint>

#include "mizmaze/make_dungeon.hpp"

namespace mizmaze {

inline constexpr std::uint32_t kWidestDungeonCorridor = 8;
inline constexpr std::uint32_t kSmallestRoomSize = 3;
inline constexpr std::uint32_t kLargestRoomSize = 200;

/// Throws if an option is out of range, or if the rooms or locks cannot fit.
void check_dungeon_options(const DungeonOptions& options);

}  // namespace mizmaze
