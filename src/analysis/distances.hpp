#pragma once

#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "analysis/twigs.hpp"
#include "base/large_vector.hpp"
#include "base/work.hpp"
#include "grid/graph.hpp"

// Each node's steps from the nearest source. `reach(from, to)` is called when a node gets its
// value.

namespace mizmaze {

/// Writes to `distance` for the nodes that `is_unvisited`, and stops once the goal has a value.
template <typename IsUnvisited, typename Reach>
void search_breadth_first(const Graph& graph, std::span<const Node> sources, Field& distance,
                          const Context& context, IsUnvisited&& is_unvisited, Reach&& reach,
                          std::optional<Node> goal = std::nullopt) {
  Pace pace(context, "measuring distances", graph.size());
  for (const Node source : sources) distance[source] = 0;
  std::vector<Node> front(sources.begin(), sources.end());
  std::vector<Node> next_front;
  for (std::int32_t steps = 1; !front.empty(); ++steps) {
    if (goal && distance[*goal] >= 0) break;
    for (const Node node : front) {
      pace.tick();
      graph.for_each_step(node, [&](Step step) {
        if (!is_unvisited(step.to)) return;
        distance[step.to] = steps;
        next_front.push_back(step.to);
        reach(node, step.to);
      });
    }
    front.clear();
    std::swap(front, next_front);
  }
}

/// Reaches the nearer nodes first.
template <typename Reach>
Field distances_from(const Graph& graph, std::span<const Node> sources, const Context& context,
                     Reach&& reach) {
  Field distance = large_vector(graph.size(), kNoValue);
  const auto is_unvisited = [&](Node node) { return distance[node] == kNoValue; };
  search_breadth_first(graph, sources, distance, context, is_unvisited, reach);
  return distance;
}

Field distances_from(const Graph& graph, std::span<const Node> sources, const Context& context);

/// The value in `distance` of a twig that a search must enter; it skips all other twigs.
inline constexpr std::int32_t kWantedTwig = -2;

/// Marks the twigs that lie between these nodes and the core.
void mark_ways_to_core(const Twigs& twigs, std::span<const Node> nodes, Field& distance);

/// Searches only the core and the marked twigs.
template <typename Reach>
void search_core(const Twigs& twigs, std::span<const Node> sources, Field& distance,
                 const Context& context, Reach&& reach, std::optional<Node> goal = std::nullopt) {
  mark_ways_to_core(twigs, sources, distance);
  const auto is_unvisited = [&](Node node) {
    return distance[node] == (twigs.is_twig(node) ? kWantedTwig : kNoValue);
  };
  search_breadth_first(twigs.graph(), sources, distance, context, is_unvisited, reach, goal);
}

/// The same values and the same calls as a search of the whole graph, though in another order.
/// `distance` must be all `kNoValue`.
template <typename Reach>
void measure_distances(const Twigs& twigs, std::span<const Node> sources, Field& distance,
                       const Context& context, Reach&& reach) {
  search_core(twigs, sources, distance, context, reach);
  twigs.for_each_outward(distance, context,
                         [&reach, steps = distance.data()](Node stem, Node twig) {
                           if (steps[twig] != kNoValue || steps[stem] == kNoValue) return;
                           steps[twig] = steps[stem] + 1;
                           reach(stem, twig);
                         });
}

Field distances_from(const Twigs& twigs, std::span<const Node> sources, const Context& context);

/// A shortest route from a source of `distance` to a node that it reaches.
Route route_to(const Graph& graph, const Field& distance, Node end);

}  // namespace mizmaze
