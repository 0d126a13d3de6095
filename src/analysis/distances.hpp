#pragma once

#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "base/large_vector.hpp"
#include "base/work.hpp"
#include "grid/graph.hpp"

namespace mizmaze {

/// Each node's steps from the nearest source, by breadth-first search. Calls `reach(from, to)` when
/// it first comes to a node. With a `goal`, nodes that are farther than it are left without a
/// value.
template <typename Reach>
Field distances_from(const Graph& graph, std::span<const Node> sources, const Context& context,
                     Reach&& reach, std::optional<Node> goal = std::nullopt) {
  Pace pace(context, "measuring distances", graph.size());
  Field distance = large_vector(graph.size(), kNoValue);
  for (const Node source : sources) distance[source] = 0;
  std::vector<Node> front(sources.begin(), sources.end());
  std::vector<Node> next_front;
  for (std::int32_t steps = 1; !front.empty(); ++steps) {
    if (goal && distance[*goal] != kNoValue) break;
    for (const Node node : front) {
      pace.tick();
      graph.for_each_step(node, [&](Step step) {
        if (distance[step.to] != kNoValue) return;
        distance[step.to] = steps;
        next_front.push_back(step.to);
        reach(node, step.to);
      });
    }
    front.clear();
    std::swap(front, next_front);
  }
  return distance;
}

Field distances_from(const Graph& graph, std::span<const Node> sources, const Context& context);

/// A shortest route from a source of `distance` to a node that it reaches.
Route route_to(const Graph& graph, const Field& distance, Node end);

}  // namespace mizmaze
