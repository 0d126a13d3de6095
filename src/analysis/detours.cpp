#include "analysis/detours.hpp"

#include <algorithm>

#include "base/large_vector.hpp"
#include "base/work.hpp"

namespace mizmaze {
namespace {

class DetourFinder {
 public:
  DetourFinder(const Graph& passages, const Graph& walls, std::size_t edges, const Regions& regions,
               const Context& context)
      : passages_(passages),
        walls_(walls),
        regions_(regions),
        pace_(context, "measuring detours", passages.size()),
        detour_(large_vector(edges, kNoValue)),
        marks_(large_vector<Mark>(passages.size())) {}

  Field find() && {
    for (const Region& region : regions_.list) {
      if (region.is_tree() || region.is_cycle()) walk(region);
    }
    for (Node node = 0; node < passages_.size(); ++node) {
      if (regions_.of_node[node] == kNoValue) continue;
      const Region& region = regions_.list[regions_.of_node[node]];
      if (!region.is_tree() && !region.is_cycle()) search_from(node);
    }
    return std::move(detour_);
  }

 private:
  struct Mark {
    std::int32_t depth = kNoValue;
    /// A node on the walk's current path links to itself, and a finished one to an ancestor.
    Node link = 0;
  };

  bool are_joined(Node a, Node b) const {
    return regions_.list.size() == 1 || regions_.of_node[a] == regions_.of_node[b];
  }

  Node nearest_on_path(Node node) {
    while (marks_[node].link != node) node = marks_[node].link = marks_[marks_[node].link].link;
    return node;
  }

  /// Tarjan's lowest common ancestors: during a depth-first walk, the path from the current node to
  /// one seen before turns at that one's nearest ancestor on the current path. A cycle is walked as
  /// a path, and then the other way round may be shorter.
  void walk(const Region& region) {
    struct Visit {
      Node node;
      std::int32_t depth;
    };
    std::vector<Visit> stack{{region.first, 0}};
    std::vector<Node> path;
    while (!stack.empty()) {
      const Visit visit = stack.back();
      stack.pop_back();
      if (marks_[visit.node].depth != kNoValue) continue;
      pace_.tick();
      for (; std::ssize(path) > visit.depth; path.pop_back()) {
        marks_[path.back()].link = path[visit.depth - 1];
      }
      path.push_back(visit.node);
      marks_[visit.node] = {visit.depth, visit.node};
      measure_walls(visit.node, region);
      passages_.for_each_step(visit.node, [&](Step step) {
        if (marks_[step.to].depth == kNoValue) stack.push_back({step.to, visit.depth + 1});
      });
    }
  }

  void measure_walls(Node node, const Region& region) {
    walls_.for_each_step(node, [&](Step wall) {
      if (marks_[wall.to].depth == kNoValue || !are_joined(node, wall.to)) return;
      const std::int32_t turn = marks_[nearest_on_path(wall.to)].depth;
      const std::int32_t steps = marks_[node].depth + marks_[wall.to].depth - 2 * turn;
      const auto round_the_loop = static_cast<std::int32_t>(region.nodes) - steps;
      detour_[wall.edge] = region.is_tree() ? steps : std::min(steps, round_the_loop);
    });
  }

  /// Breadth first, until the far sides of the node's unmeasured walls are all reached.
  void search_from(Node start) {
    const std::int32_t cap = detour_cap(passages_.size());
    pace_.tick();
    sought_.clear();
    walls_.for_each_step(start, [&](Step wall) {
      if (wall.to >= start && are_joined(start, wall.to)) sought_.push_back(wall);
    });
    const auto is_reached = [&](Step wall) { return marks_[wall.to].depth != kNoValue; };
    reached_.assign(1, start);
    marks_[start].depth = 0;
    for (std::size_t i = 0; i < reached_.size() && !std::ranges::all_of(sought_, is_reached); ++i) {
      const std::int32_t depth = marks_[reached_[i]].depth;
      if (depth == cap) break;
      passages_.for_each_step(reached_[i], [&](Step step) {
        if (marks_[step.to].depth != kNoValue) return;
        marks_[step.to].depth = depth + 1;
        reached_.push_back(step.to);
      });
    }
    for (const Step wall : sought_)
      detour_[wall.edge] = is_reached(wall) ? marks_[wall.to].depth : cap + 1;
    for (const Node node : reached_) marks_[node].depth = kNoValue;
  }

  const Graph& passages_;
  const Graph& walls_;
  const Regions& regions_;
  Pace pace_;
  Field detour_;
  std::vector<Mark> marks_;
  std::vector<Step> sought_;
  std::vector<Node> reached_;
};

}  // namespace

Field detours(const Graph& passages, const Graph& walls, std::size_t edges, const Regions& regions,
              const Context& context) {
  return DetourFinder(passages, walls, edges, regions, context).find();
}

}  // namespace mizmaze
