// A*, by single steps and by jumps.

#include <functional>
#include <optional>
#include <queue>
#include <tuple>
#include <utility>

#include "analysis/distances.hpp"
#include "analysis/solvers/methods.hpp"
#include "grid/topology.hpp"

namespace mizmaze {
namespace {

/// On any grid, that is never too many, and on plain squares it is the Manhattan distance.
Field steps_to_goal_without_walls(const SearchSite& site, const Context& context) {
  const Grid& grid = site.grid();
  Maze open = without_walls(grid);
  for (const Bridge& bridge : site.bridges()) {
    open.bridges().push_back(bridge);
    for (const Side side : {North, East, South, West}) {
      const std::optional<EdgeId> edge = edge_on_side(grid, bridge.cell, side);
      if (edge && is_tunnel_side(bridge, side)) open.set_open(*edge, false);
    }
  }
  return distances_from(Graph(open), site.ends().goals, context);
}

/// `list_ways(node, parent, offer)` calls `offer(next, steps)` for each way on from a node.
template <typename ListWays>
void search_best_first(const SearchSite& site, SearchRecord& record, const Context& context,
                       const ListWays& list_ways) {
  const Field steps_left = steps_to_goal_without_walls(site, context);
  Field steps_so_far(site.graph().size(), kNoValue);
  std::vector<Node> parents(site.graph().size(), kNotReached);
  // Of two with the same estimate the nearer goes first, which crosses an open hall in one line.
  using Ranked = std::tuple<std::int32_t, std::int32_t, Node>;
  std::priority_queue<Ranked, std::vector<Ranked>, std::greater<>> queue;
  const auto reach = [&](Node node, Node parent, std::int32_t steps) {
    if (parents[node] != kNotReached && steps_so_far[node] <= steps) return;
    parents[node] = parent;
    steps_so_far[node] = steps;
    queue.emplace(steps + steps_left[node], steps_left[node], node);
  };
  Pace pace(context, "solving", site.graph().size());
  reach(site.start(), site.start(), 0);
  while (!queue.empty()) {
    const std::int32_t estimate = std::get<0>(queue.top());
    const Node node = std::get<Node>(queue.top());
    queue.pop();
    if (estimate != steps_so_far[node] + steps_left[node]) continue;
    pace.tick();
    record.expand(node);
    if (site.is_goal(node)) {
      record.route = route_by_parents(parents, node);
      return;
    }
    list_ways(node, parents[node], [&](Node next, std::int32_t steps) {
      reach(next, node, steps_so_far[node] + steps);
    });
  }
}

/// Jumps without diagonals. Of paths that are equally short, they keep the one that goes north or
/// south as early as it can. So a jump east or west ends only where a wall has prevented that, and
/// one north or south where such a jump leads off.
class StraightJumps {
 public:
  StraightJumps(const SearchSite& site, SearchRecord& record, const Context& context)
      : site_(site),
        record_(record),
        is_scanned_(site.graph().size()),
        pace_(context, "scanning", 0) {}

  struct Landing {
    Node node;
    std::int32_t steps;
  };

  std::optional<Landing> jump(Node from, Side side) {
    for (Landing at{from, 0}; is_open(at.node, side);) {
      const Node before = at.node;
      at = {site_.graph().along(before, side), at.steps + 1};
      note_scanned(at.node);
      if (site_.is_goal(at.node) || is_jump_point(at.node, before, side)) return at;
    }
    return std::nullopt;
  }

  /// The two must share a row or a column.
  Side side_toward(Node from, Node to) const {
    const std::uint32_t width = site_.grid().width();
    if (from / width == to / width) return from < to ? East : West;
    return from < to ? South : North;
  }

 private:
  bool is_open(Node node, Side side) const {
    return ((site_.graph().sides()[node] >> side) & 1) != 0;
  }

  bool is_jump_point(Node node, Node before, Side heading) {
    if (heading == North || heading == South) return jump(node, East) || jump(node, West);
    const auto is_forced = [&](Side turn) {
      const bool could_turn_earlier =
          is_open(before, turn) && is_open(site_.graph().along(before, turn), heading);
      return is_open(node, turn) && !could_turn_earlier;
    };
    return is_forced(North) || is_forced(South);
  }

  void note_scanned(Node node) {
    pace_.tick();
    if (!is_scanned_[node]) record_.scanned.push_back({node, record_.expanded.size()});
    is_scanned_[node] = true;
  }

  const SearchSite& site_;
  SearchRecord& record_;
  std::vector<bool> is_scanned_;
  Pace pace_;
};

}  // namespace

SearchRecord solve_by_a_star(const SearchSite& site, const Context& context) {
  SearchRecord record;
  search_best_first(site, record, context, [&](Node node, Node /*parent*/, const auto& offer) {
    site.graph().for_each_step(node, [&](Step step) { offer(step.to, 1); });
  });
  return record;
}

SearchRecord solve_by_jumps(const SearchSite& site, const Context& context) {
  SearchRecord record;
  StraightJumps jumps(site, record, context);
  search_best_first(site, record, context, [&](Node node, Node parent, const auto& offer) {
    for (const Side side : {North, East, South, West}) {
      if (parent != node && side == jumps.side_toward(node, parent)) continue;
      if (const auto landing = jumps.jump(node, side)) offer(landing->node, landing->steps);
    }
  });
  Route cells;
  for (const Node landing : record.route) {
    if (cells.empty()) cells.push_back(landing);
    while (cells.back() != landing)
      cells.push_back(site.graph().along(cells.back(), jumps.side_toward(cells.back(), landing)));
  }
  record.route = std::move(cells);
  return record;
}

}  // namespace mizmaze
