#include "analysis/detours.hpp"

#include <algorithm>
#include <optional>

#include "analysis/junctions.hpp"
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
        context_(context),
        pace_(context, "measuring detours", passages.size()),
        detour_(large_vector(edges, kNoValue)),
        marks_(large_vector<Mark>(passages.size())) {}

  Field find() && {
    const auto has_one_way_round = [](const Region& it) { return it.is_tree() || it.is_cycle(); };
    std::optional<Junctions> junctions;
    if (!std::ranges::all_of(regions_.list, has_one_way_round))
      junctions.emplace(passages_, regions_, context_);
    for (const Region& region : regions_.list) {
      walk(region, junctions && !has_one_way_round(region)
                       ? junctions->first_in(regions_.of_node[region.first])
                       : region.first);
    }
    marks_ = {};
    if (junctions) junctions->shorten(walls_, detour_, context_);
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
  /// a path, and then the other way round may be shorter. Among other loops this gives a way
  /// round each wall, and the shortest of those that pass no junction.
  void walk(const Region& region, Node root) {
    struct Visit {
      Node node;
      std::int32_t depth;
    };
    std::vector<Visit> stack{{root, 0}};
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
      detour_[wall.edge] = region.is_cycle() ? std::min(steps, round_the_loop) : steps;
    });
  }

  const Graph& passages_;
  const Graph& walls_;
  const Regions& regions_;
  const Context& context_;
  Pace pace_;
  Field detour_;
  std::vector<Mark> marks_;
};

}  // namespace

Field detours(const Graph& passages, const Graph& walls, std::size_t edges, const Regions& regions,
              const Context& context) {
  return DetourFinder(passages, walls, edges, regions, context).find();
}

}  // namespace mizmaze
