// tree_order.hpp defines the labels by rounds, but going round by round would jump all over a large
// grid. A label depends only on the branches behind a node, not on when they were labeled. So one
// sweep over the nodes *peels* each dead end: labels it, removes it, and goes on to its neighbor if
// the sweep has passed that and it is now a dead end too. This stays in the cache.
//
// The one difference is a tree's last node. The rounds end at the tree's center, and the sweep may
// end anywhere, so the labels between those two nodes are worked out again.

#include "analysis/tree_order.hpp"

#include <algorithm>
#include <utility>

#include "base/large_vector.hpp"
#include "base/work.hpp"

namespace mizmaze {
namespace {

std::int32_t label_after(unsigned branches, std::int32_t largest_label) {
  return branches > 1 ? largest_label + 1 : largest_label;
}

class Peeler {
 public:
  explicit Peeler(const Graph& graph)
      : graph_(graph),
        order_(large_vector<std::int32_t>(graph.size())),
        marks_(large_vector<Mark>(graph.size())),
        unpeeled_(large_vector<std::uint8_t>(graph.size())) {
    for (Node node = 0; node < graph.size(); ++node) {
      unpeeled_[node] = static_cast<std::uint8_t>(graph.degree(node));
      graph.for_each_step(node, [&](Step step) { marks_[node].neighbors ^= step.to; });
    }
  }

  Field peel(const Context& context) && {
    Pace pace(context, "ordering the tree", graph_.size());
    for (Node sweep = 0; sweep < graph_.size(); ++sweep) {
      pace.tick();
      for (Node node = sweep; node <= sweep && unpeeled_[node] == 1;) node = peel_one(node);
    }
    for (Node node = 0; node < graph_.size(); ++node) {
      if (unpeeled_[node] != 0 || !graph_.has(node)) order_[node] = kNoValue;
    }
    return std::move(order_);
  }

 private:
  struct Mark {
    /// The exclusive or of the unpeeled neighbors: once there is only one, that neighbor.
    Node neighbors = 0;
    /// The round in which the node would be labeled.
    std::int32_t round = 0;
  };

  /// Until a node is peeled, its entry in `order_` is the largest label behind it.
  Node peel_one(Node node) {
    const Node next = marks_[node].neighbors;
    order_[node] = label_after(graph_.degree(node) - 1, order_[node]);
    unpeeled_[node] = 0;
    order_[next] = std::max(order_[next], order_[node]);
    marks_[next] = {marks_[next].neighbors ^ node,
                    std::max(marks_[next].round, marks_[node].round + 1)};
    if (--unpeeled_[next] == 0) move_to_center(next);
    return next;
  }

  /// Walks from the last node that was peeled to the tree's center, and relabels the nodes on the
  /// way. The center lies in the branch that takes more rounds than all others, if there is one.
  void move_to_center(Node node) {
    for (;;) {
      Node slowest = node;
      std::int32_t last_round = -1;
      std::int32_t round_before = -1;
      graph_.for_each_step(node, [&](Step step) {
        const std::int32_t round = marks_[step.to].round;
        round_before = std::max(round_before, std::min(round, last_round));
        if (round > last_round) slowest = step.to;
        last_round = std::max(last_round, round);
      });
      const bool is_center = last_round == round_before;
      std::int32_t largest = 0;
      graph_.for_each_step(node, [&](Step step) {
        if (is_center || step.to != slowest) largest = std::max(largest, order_[step.to]);
      });
      order_[node] = label_after(graph_.degree(node) - (is_center ? 0 : 1), largest);
      marks_[node].round = round_before + 1;
      if (marks_[node].round >= last_round) return;
      node = slowest;
    }
  }

  const Graph& graph_;
  Field order_;
  std::vector<Mark> marks_;
  std::vector<std::uint8_t> unpeeled_;
};

}  // namespace

Field tree_order(const Graph& graph, const Context& context) {
  return Peeler(graph).peel(context);
}

}  // namespace mizmaze
