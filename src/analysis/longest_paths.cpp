#include "analysis/longest_paths.hpp"

#include <algorithm>

#include "analysis/distances.hpp"
#include "base/random.hpp"

namespace mizmaze {
namespace {

std::vector<Node> farthest_nodes(const Regions& regions, const Field& distance, Seed seed) {
  std::vector<Node> farthest = regions.first_nodes();
  for (Node node = 0; node < distance.size(); ++node) {
    if (distance[node] == kNoValue) continue;
    Node& best = farthest[regions.of_node[node]];
    if (distance[node] < distance[best]) continue;
    if (distance[node] > distance[best] || mix(seed + node) < mix(seed + best)) best = node;
  }
  return farthest;
}

}  // namespace

std::vector<Route> longest_paths(const Graph& graph, const Regions& regions, Seed seed,
                                 const Context& context) {
  const std::vector<Node> starts =
      farthest_nodes(regions, distances_from(graph, regions.first_nodes(), context),
                     derive_seed(seed, Purpose::LongestPath, 0));
  const Field distance = distances_from(graph, starts, context);
  std::vector<Route> routes;
  for (const Node end :
       farthest_nodes(regions, distance, derive_seed(seed, Purpose::LongestPath, 1))) {
    routes.push_back(route_to(graph, distance, end));
  }
  return routes;
}

const Route& longest_of(const std::vector<Route>& routes) {
  return *std::ranges::max_element(routes, {}, &Route::size);
}

Flood flood_from(const Graph& graph, const std::vector<Route>& routes, const Context& context) {
  Field position = large_vector(graph.size(), kNoValue);
  std::vector<Node> sources;
  for (const Route& route : routes) {
    for (std::size_t i = 0; i < route.size(); ++i)
      position[route[i]] = static_cast<std::int32_t>(i);
    sources.insert(sources.end(), route.begin(), route.end());
  }
  Field depth = distances_from(graph, sources, context,
                               [&](Node from, Node to) { position[to] = position[from]; });
  return {std::move(position), std::move(depth)};
}

}  // namespace mizmaze
