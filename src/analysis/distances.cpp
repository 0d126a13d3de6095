#include "analysis/distances.hpp"

namespace mizmaze {

Field distances_from(const Graph& graph, std::span<const Node> sources, const Context& context) {
  return distances_from(graph, sources, context, [](Node, Node) {});
}

void mark_ways_to_core(const Twigs& twigs, std::span<const Node> nodes, Field& distance) {
  for (Node node : nodes) {
    for (; twigs.is_twig(node) && distance[node] != kWantedTwig; node = twigs.stem(node))
      distance[node] = kWantedTwig;
  }
}

Field distances_from(const Twigs& twigs, std::span<const Node> sources, const Context& context) {
  Field distance = large_vector(twigs.graph().size(), kNoValue);
  measure_distances(twigs, sources, distance, context, [](Node, Node) {});
  return distance;
}

Route route_to(const Graph& graph, const Field& distance, Node end) {
  Route route(distance[end] + 1);
  route.back() = end;
  for (std::int32_t steps = distance[end]; steps > 0; --steps) {
    graph.for_each_step(route[steps], [&](Step step) {
      if (distance[step.to] == steps - 1) route[steps - 1] = step.to;
    });
  }
  return route;
}

}  // namespace mizmaze
