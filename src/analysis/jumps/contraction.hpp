#pragma once

#include <cstdint>
#include <vector>

#include "analysis/jumps/link_table.hpp"
#include "mizmaze/context.hpp"

// Most jump points lie in dead ends, corridors and bays. Such a point is *bypassed*: its neighbors
// lose their links to it, and get shortcuts where no other way is as short. It keeps its own links,
// which lead to points that are bypassed later, or to the *core* that is left. Some shortest path
// then climbs from the start to the core, crosses that, and climbs down to the goal.

namespace mizmaze {

inline constexpr std::uint32_t kRankOfCore = ~0U;

/// Bypasses the points for which that is cheap, and that have no more links than `most_links`.
/// Returns for each point how many were bypassed before it. Each region keeps a point in the core.
std::vector<std::uint32_t> contract(LinkTable& links, std::size_t most_links,
                                    const Context& context);

}  // namespace mizmaze
