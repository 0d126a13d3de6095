#include "analysis/longest_paths.hpp"

#include <algorithm>
#include <span>

#include "analysis/distances.hpp"
#include "base/random.hpp"

namespace mizmaze {
namespace {

/// In a form that the compiler turns into SIMD.
bool any_reaches(std::span<const std::int32_t> distances, std::int32_t least) {
  unsigned found = 0;
  for (const std::int32_t distance : distances) found |= distance >= least ? 1 : 0;
  return found != 0;
}

std::vector<Node> farthest_nodes(const Regions& regions, const Field& distance, Seed seed) {
  constexpr Node kStretch = 256;
  std::vector<Node> farthest = regions.first_nodes();
  const auto nodes = static_cast<Node>(distance.size());
  // With one region, this is the largest distance so far. Soon nearly every stretch of nodes lies
  // below it, and is skipped.
  std::int32_t least = 0;
  for (Node begin = 0; begin < nodes; begin += kStretch) {
    const Node end = std::min(begin + kStretch, nodes);
    if (!any_reaches(std::span(distance).subspan(begin, end - begin), least)) continue;
    for (Node node = begin; node < end; ++node) {
      if (distance[node] < least) continue;
      Node& best = farthest[regions.of_node[node]];
      if (distance[node] < distance[best]) continue;
      if (distance[node] > distance[best] || mix(seed + node) < mix(seed + best)) best = node;
      if (farthest.size() == 1) least = distance[best];
    }
  }
  return farthest;
}

}  // namespace

std::vector<Route> longest_paths(const Twigs& twigs, const Regions& regions, Seed seed,
                                 const Context& context) {
  Field distance = distances_from(twigs, regions.first_nodes(), context);
  const std::vector<Node> starts =
      farthest_nodes(regions, distance, derive_seed(seed, Purpose::LongestPath, 0));
  std::ranges::fill(distance, kNoValue);
  measure_distances(twigs, starts, distance, context, [](Node, Node) {});
  std::vector<Route> routes;
  for (const Node end :
       farthest_nodes(regions, distance, derive_seed(seed, Purpose::LongestPath, 1))) {
    routes.push_back(route_to(twigs.graph(), distance, end));
  }
  return routes;
}

const Route& longest_of(const std::vector<Route>& routes) {
  return *std::ranges::max_element(routes, {}, &Route::size);
}

Flood flood_from(const Twigs& twigs, const std::vector<Route>& routes, const Context& context) {
  Field position = large_vector(twigs.graph().size(), kNoValue);
  std::vector<Node> sources;
  for (const Route& route : routes) {
    for (std::size_t i = 0; i < route.size(); ++i)
      position[route[i]] = static_cast<std::int32_t>(i);
    sources.insert(sources.end(), route.begin(), route.end());
  }
  Field depth = large_vector(position.size(), kNoValue);
  measure_distances(twigs, sources, depth, context,
                    [&](Node from, Node to) { position[to] = position[from]; });
  return {std::move(position), std::move(depth)};
}

}  // namespace mizmaze
