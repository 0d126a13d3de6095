// The solvers that a person inside the maze could follow.

#include <array>
#include <optional>
#include <utility>

#include "analysis/solvers/methods.hpp"
#include "base/work.hpp"
#include "grid/topology.hpp"

namespace mizmaze {
namespace {

/// A node's ways out, clockwise.
struct WaysOut {
  WaysOut(const Graph& graph, Node node) {
    graph.for_each_step(node, [&](Step step) { steps.at(count++) = step; });
  }

  std::array<Step, Graph::kMostSteps> steps{};
  unsigned count = 0;
};

/// One of them. It tells a passage even where two join the same cells.
struct WayOut {
  Node node = 0;
  unsigned way = 0;

  bool operator==(const WayOut&) const = default;
};

/// The other end of the same passage.
WayOut far_end(const Graph& graph, WayOut from) {
  const Step step = WaysOut(graph, from.node).steps.at(from.way);
  const WaysOut there(graph, step.to);
  WayOut back{step.to, 0};
  while (there.steps.at(back.way).edge != step.edge || back == from) ++back.way;
  return back;
}

/// Records each step, and keeps the route free of the loops and dead ends that were walked.
class SolverWalk {
 public:
  SolverWalk(const SearchSite& site, const Context& context)
      : site_(site), is_on_route_(site.graph().size()), pace_(context, "solving", 0) {
    step_to(site.start());
  }

  Node here() const { return record_.route.back(); }
  bool has_arrived() const { return site_.is_goal(here()); }

  void step_to(Node node) {
    pace_.tick();
    if (is_on_route_[node]) {
      record_.rule_out_last();
      for (; here() != node; record_.route.pop_back()) is_on_route_[here()] = false;
    } else {
      is_on_route_[node] = true;
      record_.route.push_back(node);
    }
    record_.expand(node);
  }

  /// One step there, and one back.
  void look_into(Node node) {
    record_.expand(node);
    record_.expand(here());
  }

  SearchRecord finish() {
    if (!has_arrived()) record_.route.clear();
    return std::move(record_);
  }

 private:
  const SearchSite& site_;
  SearchRecord record_;
  std::vector<bool> is_on_route_;
  Pace pace_;
};

std::optional<unsigned> way_through_side(const SearchSite& site, Node node, unsigned side) {
  const std::optional<EdgeId> edge = edge_on_side(site.grid(), node, side);
  const WaysOut exits(site.graph(), node);
  for (unsigned way = 0; way < exits.count; ++way) {
    if (edge == exits.steps.at(way).edge) return way;
  }
  return std::nullopt;
}

/// The outline if it can, since from there a hand finds any goal that lies on the outline too.
std::optional<unsigned> side_for_the_hand(const SearchSite& site, Node node) {
  const auto door = std::ranges::find(site.ends().doors, node, &Door::cell);
  if (door != site.ends().doors.end()) return door->side;
  std::optional<unsigned> wall;
  for (unsigned side = 0; side < side_count(site.grid(), node); ++side) {
    if (!edge_on_side(site.grid(), node, side)) return side;
    if (!wall && !way_through_side(site, node, side)) wall = side;
  }
  return wall;
}

/// In the middle of a hall there is no wall to touch, so the walker goes north until there is.
void walk_to_a_wall(const SearchSite& site, SolverWalk& walk) {
  if (site.graph().is_table()) return;
  for (std::uint32_t left = site.grid().height(); left > 0; --left) {
    if (walk.has_arrived() || side_for_the_hand(site, walk.here())) return;
    walk.step_to(WaysOut(site.graph(), walk.here()).steps.front().to);
  }
}

unsigned first_way_along_wall(const SearchSite& site, Node node) {
  const unsigned sides = side_count(site.grid(), node);
  const unsigned wall = side_for_the_hand(site, node).value_or(0);
  for (unsigned turns = 1; turns <= sides; ++turns) {
    if (const auto way = way_through_side(site, node, (wall + sides - turns) % sides)) return *way;
  }
  return 0;
}

}  // namespace

SearchRecord solve_by_right_hand(const SearchSite& site, const Context& context) {
  const Graph& graph = site.graph();
  SolverWalk walk(site, context);
  walk_to_a_wall(site, walk);
  if (walk.has_arrived() || graph.degree(walk.here()) == 0) return walk.finish();
  // Each exit follows from just one other, so the first is also the first to come again.
  const WayOut first{walk.here(), first_way_along_wall(site, walk.here())};
  WayOut next = first;
  do {
    const WayOut entry = far_end(graph, next);
    walk.step_to(entry.node);
    const unsigned ways = graph.degree(entry.node);
    next = {entry.node, (entry.way + ways - 1) % ways};
  } while (!walk.has_arrived() && next != first);
  return walk.finish();
}

SearchRecord solve_by_tremaux(const SearchSite& site, const Context& context) {
  const Graph& graph = site.graph();
  // By node: a bit for each way that has a mark, and the way by which it was first entered.
  std::vector<std::uint16_t> marks(graph.size());
  std::vector<std::uint8_t> way_home(graph.size());
  const auto unmarked_way = [&](Node node) -> std::optional<WayOut> {
    for (unsigned turns = 1; turns <= graph.degree(node); ++turns) {
      const unsigned way = (way_home[node] + turns) % graph.degree(node);
      if (((marks[node] >> way) & 1) == 0) return WayOut{node, way};
    }
    return std::nullopt;
  };
  SolverWalk walk(site, context);
  while (!walk.has_arrived()) {
    const Node node = walk.here();
    const std::optional<WayOut> fresh = unmarked_way(node);
    if (!fresh && node == site.start()) break;
    const WayOut exit = fresh.value_or(WayOut{node, way_home[node]});
    const WayOut entry = far_end(graph, exit);
    const bool is_known = marks[entry.node] != 0 || entry.node == node;
    for (const WayOut end : {exit, entry})
      marks[end.node] |= static_cast<std::uint16_t>(1 << end.way);
    if (!is_known) way_home[entry.node] = static_cast<std::uint8_t>(entry.way);
    if (fresh && is_known) {
      // A new passage to a known place is a loop, so the walker turns round.
      walk.look_into(entry.node);
    } else {
      walk.step_to(entry.node);
    }
  }
  return walk.finish();
}

}  // namespace mizmaze
