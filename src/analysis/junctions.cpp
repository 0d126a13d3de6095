#include "analysis/junctions.hpp"

#include <algorithm>
#include <functional>
#include <limits>
#include <utility>

#include "base/work.hpp"

namespace mizmaze {
namespace {

/// How many ways lead on from each node once dead ends are filled in, again and again.
std::vector<std::uint8_t> degrees_without_twigs(const Graph& graph, const Context& context) {
  Pace pace(context, "finding loops", graph.size());
  std::vector<std::uint8_t> degrees(graph.size());
  for (Node node = 0; node < graph.size(); ++node)
    degrees[node] = static_cast<std::uint8_t>(graph.has(node) ? graph.degree(node) : 0);
  for (Node first = 0; first < graph.size(); ++first) {
    pace.tick();
    for (Node node = first; degrees[node] == 1;) {
      degrees[node] = 0;
      graph.for_each_step(Node{node}, [&](Step step) {
        if (degrees[step.to] > 0) node = step.to;
      });
      --degrees[node];
    }
  }
  return degrees;
}

}  // namespace

template <typename Visit>
void Junctions::spread_from(Node junction, Visit visit) const {
  struct Move {
    Step step;
    std::int32_t steps;
  };
  std::vector<Move> stack;
  passages_.for_each_step(junction, [&](Step step) { stack.push_back({step, 1}); });
  while (!stack.empty()) {
    const Move move = stack.back();
    stack.pop_back();
    visit(move.step.to, move.steps);
    if (is_junction(move.step.to)) continue;
    passages_.for_each_step(move.step.to, [&](Step step) {
      if (step.edge != move.step.edge) stack.push_back({step, move.steps + 1});
    });
  }
}

void Junctions::pick(const Regions& regions, const Context& context) {
  const std::vector<std::uint8_t> degrees = degrees_without_twigs(passages_, context);
  std::vector<bool> has_one(regions.list.size());
  for (Node node = 0; node < passages_.size(); ++node) {
    if (degrees[node] == 0) continue;
    const std::int32_t region = regions.of_node[node];
    if (regions.list[region].is_cycle() || (degrees[node] == 2 && has_one[region])) continue;
    if (!has_one[region]) first_in_region_[region] = node;
    has_one[region] = true;
    exits_[node][0] = {static_cast<std::int32_t>(nodes_.size()), 0};
    nodes_.push_back(node);
  }
}

Junctions::Junctions(const Graph& passages, const Regions& regions, const Context& context)
    : passages_(passages), first_in_region_(regions.list.size()), exits_(passages.size()) {
  pick(regions, context);
  Pace pace(context, "measuring corridors", nodes_.size());
  for (std::int32_t junction = 0; junction < std::ssize(nodes_); ++junction) {
    pace.tick();
    first_corridor_.push_back(corridors_.size());
    spread_from(nodes_[junction], [&](Node node, std::int32_t steps) {
      std::array<Way, 2>& exits = exits_[node];
      if (is_junction(node)) {
        corridors_.push_back({exits[0].junction, steps});
      } else {
        exits[exits[0].junction == kNoValue ? 0 : 1] = {junction, steps};
      }
    });
  }
  first_corridor_.push_back(corridors_.size());
}

/// Dijkstra's search, which goes on only as far as each question needs.
class Junctions::Search {
 public:
  static constexpr std::int32_t kUnreached = std::numeric_limits<std::int32_t>::max();

  explicit Search(const Junctions& net) : net_(net), steps_(net.nodes_.size(), kUnreached) {}

  void start_at(std::int32_t junction) {
    for (const std::int32_t reached : reached_) steps_[reached] = kUnreached;
    reached_.clear();
    front_.clear();
    reach(junction, 0);
  }

  /// The steps to a junction, but at most `limit`.
  std::int32_t steps_to(std::int32_t goal, std::int32_t limit) {
    while (!front_.empty() && front_.front().first < std::min(limit, steps_[goal])) {
      std::ranges::pop_heap(front_, std::greater());
      const auto [steps, junction] = front_.back();
      front_.pop_back();
      if (steps > steps_[junction]) continue;
      for (std::size_t i = net_.first_corridor_[junction]; i < net_.first_corridor_[junction + 1];
           ++i)
        reach(net_.corridors_[i].junction, steps + net_.corridors_[i].steps);
    }
    return std::min(limit, steps_[goal]);
  }

 private:
  void reach(std::int32_t junction, std::int32_t steps) {
    if (steps >= steps_[junction]) return;
    if (steps_[junction] == kUnreached) reached_.push_back(junction);
    steps_[junction] = steps;
    front_.emplace_back(steps, junction);
    std::ranges::push_heap(front_, std::greater());
  }

  const Junctions& net_;
  std::vector<std::int32_t> steps_;
  std::vector<std::int32_t> reached_;
  std::vector<std::pair<std::int32_t, std::int32_t>> front_;
};

void Junctions::shorten(const Graph& walls, Field& detour, const Context& context) const {
  Pace pace(context, "measuring detours", nodes_.size());
  Search search(*this);
  const auto shorten_walls_of = [&](Node node, std::int32_t steps) {
    walls.for_each_step(node, [&](Step wall) {
      std::int32_t& best = detour[wall.edge];
      if (wall.to < node || best == kNoValue) return;
      for (const Way& exit : exits_[wall.to]) {
        if (exit.junction == kNoValue) continue;
        const std::int32_t in_trees = steps + exit.steps;
        best = in_trees + search.steps_to(exit.junction, best - in_trees);
      }
    });
  };
  for (std::int32_t junction = 0; junction < std::ssize(nodes_); ++junction) {
    pace.tick();
    search.start_at(junction);
    shorten_walls_of(nodes_[junction], 0);
    spread_from(nodes_[junction], [&](Node node, std::int32_t steps) {
      if (!is_junction(node)) shorten_walls_of(node, steps);
    });
  }
}

}  // namespace mizmaze
