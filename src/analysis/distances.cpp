#include "analysis/distances.hpp"

namespace mizmaze {

Field distances_from(const Graph& graph, std::span<const Node> sources, const Context& context) {
  return distances_from(graph, sources, context, [](Node, Node) {});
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
