#pragma once

#include <cstdint>
#include <vector>

#include "figure/figure.hpp"

// The colors that a frame lays over the cells of a maze or a cave.

namespace mizmaze {

using Wash = std::vector<Color>;

inline constexpr Color kWaterColor{0x1e, 0x8f, 0xff, 255};

/// A trail fades in a few stages, and not smoothly, which keeps a GIF's colors few.
inline constexpr std::uint64_t kTrailStages = 6;

/// From `kTrailStages` for what is new down to 0 for what is as old as the trail is long.
std::uint64_t freshness(std::uint64_t age, std::uint64_t trail);

/// For the cells whose time has come by `now`. Water fills a plain maze. In a colored one, light
/// spreads through the dark.
Wash flood_wash(const Style& style, const Field& times, std::uint64_t now, std::uint64_t trail);

/// A frame keeps the finished figure's findings, so each cell has its final color from the first.
Figure washed_frame(const Figure& finished, Subject subject, Findings findings, Wash wash);

/// The finished figure under a wash, with this route in place of its solution.
Figure washed_frame(const Figure& finished, Route route, Wash wash, const Context& context);

}  // namespace mizmaze
