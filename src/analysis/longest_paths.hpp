#pragma once

#include <vector>

#include "analysis/regions.hpp"
#include "analysis/twigs.hpp"
#include "mizmaze/seed.hpp"

namespace mizmaze {

/// One path for each region: from the node farthest from its first, to the node farthest from that.
/// In a tree no path is longer. Among loops, where the longest path is NP-hard to find, it is a
/// long shortest path. The seed breaks ties.
std::vector<Route> longest_paths(const Twigs& twigs, const Regions& regions, Seed seed,
                                 const Context& context);

/// The first of the longest.
const Route& longest_of(const std::vector<Route>& routes);

struct Flood {
  /// The position on its route of the route's nearest node.
  Field position;
  /// The steps to that node.
  Field depth;
};

Flood flood_from(const Twigs& twigs, const std::vector<Route>& routes, const Context& context);

}  // namespace mizmaze
