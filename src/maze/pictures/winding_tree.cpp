#include "maze/pictures/winding_tree.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "base/work.hpp"

namespace mizmaze {

WindingTree::WindingTree(const Graph& graph, Random& random, Node root)
    : graph_(graph), random_(random), parent_(graph.size(), kNone), children_(graph.size()) {
  parent_[root] = root;
  unsigned most_steps = 0;
  for (Node node = 0; node < graph.size(); ++node)
    most_steps = std::max(most_steps, graph.degree(node));
  if (most_steps <= 3) longest_bulge_ = 5;
}

void WindingTree::attach(Node node, Node parent) {
  if (has(node)) --children_[parent_[node]];
  parent_[node] = parent;
  ++children_[parent];
}

// NOLINTNEXTLINE(misc-no-recursion): it goes at most five deep.
bool WindingTree::find_way(Node from, Node to, std::size_t most, const std::vector<bool>& wanted) {
  std::array<Node, Graph::kMostSteps> free{};
  std::uint32_t count = 0;
  bool arrives = false;
  graph_.for_each_step(from, [&](Step step) {
    arrives = arrives || step.to == to;
    if (!has(step.to) && wanted[step.to] && std::ranges::count(way_, step.to) == 0)
      free[count++] = step.to;
  });
  if (arrives && !way_.empty()) return true;
  if (count == 0 || way_.size() + 1 == most) return false;
  const std::uint32_t first = random_.below(count);
  for (std::uint32_t i = 0; i < count; ++i) {
    way_.push_back(free[(first + i) % count]);
    if (find_way(way_.back(), to, most, wanted)) return true;
    way_.pop_back();
  }
  return false;
}

void WindingTree::lay_way(Node from, Node to) {
  for (const Node node : way_) attach(node, std::exchange(from, node));
  attach(to, from);
}

bool WindingTree::bulge(Node node, const std::vector<bool>& wanted) {
  way_.clear();
  if (parent_[node] == node || !find_way(parent_[node], node, longest_bulge_, wanted)) return false;
  lay_way(parent_[node], node);
  return true;
}

// The way passes a free node in place of the parent, which becomes free. So free nodes wander, and
// where two meet, a bulge can take both.
bool WindingTree::sidestep(Node node, const std::vector<bool>& wanted) {
  const Node passed = parent_[node];
  const Node before = parent_[passed];
  way_.clear();
  if (before == passed || children_[passed] != 1 || !wanted[passed] ||
      !find_way(before, node, longest_bulge_ - 1, wanted))
    return false;
  lay_way(before, node);
  --children_[before];
  parent_[passed] = kNone;
  return true;
}

void WindingTree::wind(std::vector<Node> nodes, const std::vector<bool>& wanted, std::size_t spare,
                       const Context& context) {
  constexpr int kRounds = 60;
  std::vector<bool> may_wind(graph_.size());
  for (const Node node : nodes) may_wind[node] = true;
  std::vector<Node> free;
  for (Node node = 0; node < graph_.size(); ++node) {
    if (wanted[node] && !has(node)) free.push_back(node);
  }
  std::size_t left = free.size();
  for (int round = 0; round < kRounds && left > spare; ++round) {
    report(context, "winding", round, kRounds);
    while (!nodes.empty() && left > spare) {
      const Node node = random_.take_from(nodes);
      if (!has(node)) continue;
      const Node passed = parent_[node];
      if (bulge(node, wanted)) {
        left -= way_.size();
        nodes.insert(nodes.end(), way_.begin(), way_.end());
        nodes.push_back(node);
      } else if (round > 0 && may_wind[passed] && sidestep(node, wanted)) {
        left -= way_.size() - 1;
        free.push_back(passed);
      } else {
        continue;
      }
      for (const Node taken : way_) may_wind[taken] = true;
    }
    std::ranges::sort(free);
    free.erase(std::unique(free.begin(), free.end()), free.end());
    std::erase_if(free, [&](Node node) { return has(node); });
    for (const Node node : free) {
      graph_.for_each_step(node, [&](Step step) {
        if (has(step.to) && may_wind[step.to]) nodes.push_back(step.to);
      });
    }
  }
}

}  // namespace mizmaze
