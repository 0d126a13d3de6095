#include "analysis/regions.hpp"

#include <algorithm>

#include "base/large_vector.hpp"
#include "base/work.hpp"

namespace mizmaze {

Regions::Regions(const Graph& graph, const Context& context)
    : of_node(large_vector(graph.size(), kNoValue)) {
  Pace pace(context, "finding regions", graph.size());
  std::vector<Node> stack;
  for (Node first = 0; first < graph.size(); ++first) {
    if (of_node[first] != kNoValue || !graph.has(first)) continue;
    const auto number = static_cast<std::int32_t>(list.size());
    Region region{.first = first};
    std::uint64_t edge_ends = 0;
    of_node[first] = number;
    stack.push_back(first);
    while (!stack.empty()) {
      const Node node = stack.back();
      stack.pop_back();
      pace.tick();
      ++region.nodes;
      edge_ends += graph.degree(node);
      region.dead_ends += graph.degree(node) == 1 ? 1 : 0;
      graph.for_each_step(node, [&](Step step) {
        if (of_node[step.to] != kNoValue) return;
        of_node[step.to] = number;
        stack.push_back(step.to);
      });
    }
    region.edges = static_cast<std::uint32_t>(edge_ends / 2);
    list.push_back(region);
  }
}

std::vector<Node> Regions::first_nodes() const {
  std::vector<Node> nodes(list.size());
  std::ranges::transform(list, nodes.begin(), &Region::first);
  return nodes;
}

}  // namespace mizmaze
