#include "analysis/tree_order.hpp"

#include <algorithm>
#include <utility>

#include "base/large_vector.hpp"
#include "base/work.hpp"

namespace mizmaze {
namespace {

struct Labeled {
  Node node;
  std::int32_t label;
};

std::int32_t label_from_neighbors(const Graph& graph, const Field& order, Node node) {
  int labeled = 0;
  std::int32_t largest = 0;
  graph.for_each_step(node, [&](Step step) {
    labeled += order[step.to] != kNoValue ? 1 : 0;
    largest = std::max(largest, order[step.to]);
  });
  return labeled > 1 ? largest + 1 : largest;
}

}  // namespace

Field tree_order(const Graph& graph, const Context& context) {
  Pace pace(context, "ordering the tree", graph.size());
  Field order = large_vector(graph.size(), kNoValue);
  auto unlabeled_neighbors = large_vector<std::uint8_t>(graph.size());
  std::vector<Labeled> round;
  round.reserve(graph.size() / 2);
  for (Node node = 0; node < graph.size(); ++node) {
    unlabeled_neighbors[node] = static_cast<std::uint8_t>(graph.degree(node));
    if (graph.degree(node) <= 1) round.push_back({node, 0});
  }

  std::vector<Labeled> next_round;
  while (!round.empty()) {
    for (const auto [node, label] : round) {
      pace.tick();
      order[node] = label;
      graph.for_each_step(node, [&](Step step) {
        // A count passes 1 only once, and one that is labeled or queued is there already.
        if (--unlabeled_neighbors[step.to] == 1) next_round.push_back({step.to, 0});
      });
    }
    // All labels of a round are worked out before any is stored, so that none sees another.
    for (Labeled& next : next_round) next.label = label_from_neighbors(graph, order, next.node);
    round.clear();
    std::swap(round, next_round);
  }
  return order;
}

}  // namespace mizmaze
