#include "analysis/regions.hpp"

#include <algorithm>

#include "analysis/twigs.hpp"
#include "base/large_vector.hpp"
#include "base/work.hpp"

namespace mizmaze {
namespace {

/// Returns the number of labels.
std::int32_t label_core(const Twigs& twigs, Field& label, const Context& context) {
  const Graph& graph = twigs.graph();
  Pace pace(context, "finding regions", graph.size());
  std::int32_t labels = 0;
  std::vector<Node> stack;
  const auto is_unlabeled_core = [&](Node node) {
    return !twigs.is_twig(node) && label[node] == kNoValue;
  };
  for (Node first = 0; first < graph.size(); ++first) {
    if (!is_unlabeled_core(first) || !graph.has(first)) continue;
    label[first] = labels;
    stack.push_back(first);
    while (!stack.empty()) {
      const Node node = stack.back();
      stack.pop_back();
      pace.tick();
      graph.for_each_step(node, [&](Step step) {
        if (!is_unlabeled_core(step.to)) return;
        label[step.to] = labels;
        stack.push_back(step.to);
      });
    }
    ++labels;
  }
  return labels;
}

/// For a lattice, in a form that the compiler turns into SIMD.
std::uint32_t count_dead_ends(const Graph& graph) {
  std::uint32_t count = 0;
  for (const std::uint8_t sides : graph.sides()) {
    const auto open = static_cast<std::uint8_t>(sides & Graph::kOpenSides);
    const auto all_but_one = static_cast<std::uint8_t>(open & (open - 1));
    count += static_cast<unsigned>(open != 0) & static_cast<unsigned>(all_but_one == 0);
  }
  return count;
}

/// Adds the nodes from `begin` up to `end` to a region. `edges` counts each end of an edge.
void add_nodes(const Graph& graph, Node begin, Node end, Region& region) {
  std::uint32_t edge_ends = 0;
  std::uint32_t dead_ends = 0;
  for (Node node = begin; node < end; ++node) {
    const unsigned degree = graph.degree(node);
    edge_ends += degree;
    dead_ends += degree == 1 ? 1 : 0;
  }
  region.nodes += end - begin;
  region.edges += edge_ends;
  region.dead_ends += dead_ends;
}

}  // namespace

Regions::Regions(const Graph& graph, const Context& context)
    : Regions(Twigs(graph, context), context) {}

Regions::Regions(const Twigs& twigs, const Context& context)
    : of_node(large_vector(twigs.graph().size(), twigs.is_one_tree() ? 0 : kNoValue)) {
  const Graph& graph = twigs.graph();
  if (twigs.is_one_tree()) {
    list.push_back(
        {.nodes = graph.size(), .edges = graph.size() - 1, .dead_ends = count_dead_ends(graph)});
    return;
  }
  const std::int32_t labels = label_core(twigs, of_node, context);
  twigs.for_each_outward(of_node, context,
                         [&](Node stem, Node twig) { of_node[twig] = of_node[stem]; });

  // The labels follow the order of the cores, and the numbers must follow that of the first nodes.
  std::vector<std::int32_t> number_of(labels, kNoValue);
  for (Node begin = 0, end = 0; begin < graph.size(); begin = end) {
    const std::int32_t label = of_node[begin];
    while (end < graph.size() && of_node[end] == label) ++end;
    if (label == kNoValue) continue;
    std::int32_t& number = number_of[label];
    if (number == kNoValue) {
      number = static_cast<std::int32_t>(list.size());
      list.push_back({.first = begin});
    }
    if (number != label) std::fill(of_node.begin() + begin, of_node.begin() + end, number);
    add_nodes(graph, begin, end, list[number]);
  }
  for (Region& region : list) region.edges /= 2;
}

std::vector<Node> Regions::first_nodes() const {
  std::vector<Node> nodes(list.size());
  std::ranges::transform(list, nodes.begin(), &Region::first);
  return nodes;
}

}  // namespace mizmaze
