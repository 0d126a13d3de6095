// The searches that do not know where the goal lies.

#include <utility>

#include "analysis/solvers/methods.hpp"
#include "base/work.hpp"

namespace mizmaze {
namespace {

/// Enters only the nodes that have no parent yet.
void spread_from_start(const SearchSite& site, std::vector<Node> parents, SearchRecord& record,
                       const Context& context) {
  Pace pace(context, "solving", site.graph().size());
  std::vector<Node> queue{site.start()};
  parents[site.start()] = site.start();
  for (std::size_t i = 0; i < queue.size(); ++i) {
    pace.tick();
    const Node node = queue[i];
    record.expand(node);
    if (site.is_goal(node)) {
      record.route = route_by_parents(parents, node);
      return;
    }
    site.graph().for_each_step(node, [&](Step step) {
      if (parents[step.to] != kNotReached) return;
      parents[step.to] = node;
      queue.push_back(step.to);
    });
  }
}

}  // namespace

SearchRecord solve_breadth_first(const SearchSite& site, const Context& context) {
  SearchRecord record;
  spread_from_start(site, std::vector(site.graph().size(), kNotReached), record, context);
  return record;
}

SearchRecord solve_depth_first(const SearchSite& site, const Context& context) {
  Pace pace(context, "solving", site.graph().size());
  SearchRecord record;
  std::vector<bool> is_seen(site.graph().size());
  const auto enter = [&](Node node) {
    pace.tick();
    is_seen[node] = true;
    record.expand(node);
    record.route.push_back(node);
  };
  enter(site.start());
  while (!record.route.empty() && !site.is_goal(record.route.back())) {
    Node next = kNotReached;
    site.graph().for_each_step(record.route.back(), [&](Step step) {
      if (next == kNotReached && !is_seen[step.to]) next = step.to;
    });
    if (next == kNotReached) {
      record.route.pop_back();
    } else {
      enter(next);
    }
  }
  return record;
}

SearchRecord solve_by_filling(const SearchSite& site, const Context& context) {
  const Graph& graph = site.graph();
  Pace pace(context, "filling dead ends", graph.size());
  std::vector<std::uint8_t> ways_left(graph.size());
  std::vector<Node> dead_ends;
  const auto note_if_dead_end = [&](Node node) {
    if (ways_left[node] == 1 && node != site.start() && !site.is_goal(node))
      dead_ends.push_back(node);
  };
  for (Node node = 0; node < graph.size(); ++node) {
    ways_left[node] = static_cast<std::uint8_t>(graph.degree(node));
    note_if_dead_end(node);
  }
  SearchRecord record;
  std::vector<Node> parents(graph.size(), kNotReached);
  // NOLINTNEXTLINE(modernize-loop-convert): the list grows meanwhile.
  for (std::size_t i = 0; i < dead_ends.size(); ++i) {
    pace.tick();
    const Node node = dead_ends[i];
    record.expand(node);
    record.rule_out_last();
    parents[node] = node;
    graph.for_each_step(node, [&](Step step) {
      if (parents[step.to] != kNotReached) return;
      --ways_left[step.to];
      note_if_dead_end(step.to);
    });
  }
  spread_from_start(site, std::move(parents), record, context);
  return record;
}

}  // namespace mizmaze
