#pragma once

#include <cstdint>
#include <vector>

#include "dungeon/making/site_grid.hpp"
#include "mizmaze/make_dungeon.hpp"

namespace mizmaze {

/// How many of the smallest rooms fit on a map.
std::uint64_t most_rooms(const DungeonOptions& options);

/// Lays out at least `fewest` rooms, which must fit, with free sites all round each. They are
/// marked and opened in `sites`, and come in reading order.
std::vector<PlannedRoom> scatter_rooms(const DungeonOptions& options, std::uint32_t fewest,
                                       SiteGrid& sites, const Context& context);

}  // namespace mizmaze
