#include "maze/animation/kruskal_steps.hpp"

#include <algorithm>
#include <memory>
#include <utility>
#include <vector>

#include "analysis/fields.hpp"
#include "grid/topology.hpp"
#include "maze/algorithms.hpp"
#include "maze/kruskal/kruskal.hpp"
#include "maze/order.hpp"

namespace mizmaze {
namespace {

/// Up to the last one that falls.
std::vector<EdgeId> walls_in_turn(const Maze& finished, Seed seed) {
  const Grid& grid = finished.grid();
  std::vector<EdgeRank> ranks;
  for_each_passage(without_walls(grid), [&](EdgeId edge, CellId, CellId) {
    const CellPosition bit = edge_bit(grid, edge);
    ranks.push_back(edge_rank(noise(row_key(seed, bit.y), bit.x), edge));
  });
  std::ranges::sort(ranks);
  while (!ranks.empty() && !finished.is_open(ranked_edge(ranks.back()))) ranks.pop_back();
  std::ranges::transform(ranks, ranks.begin(), ranked_edge);
  return ranks;
}

std::string verdict_on(const Maze& before, EdgeId wall, bool falls, const Context& context) {
  const Field sets = field_of(before, FieldKind::Number, 0, context);
  const auto [a, b] = cells_of(before.grid(), wall).value();
  if (!falls) return fmt::format("refused: both are in set {}", sets[a]);
  return fmt::format("sets {} and {} join", std::min(sets[a], sets[b]), std::max(sets[a], sets[b]));
}

}  // namespace

bool is_plain_kruskal(const MazeOptions& options) {
  const bool is_changed = options.weave > 0 || options.braid > 0 || options.labyrinth > 0 ||
                          percolates(options) || options.is_designed ||
                          asks_anything(options.requirements);
  const bool may_open_any = options.floors == 1 && options.regions == 1 && !options.picture &&
                            options.circuits.empty() && options.draw_with == DrawWith::Walls;
  return options.algorithm == Algorithm::Kruskal && options.bias == 0 && !is_changed &&
         may_open_any;
}

Act kruskal_act(const Figure& finished, const MazeOptions& options, const Context& context) {
  const auto& whole = std::get<Maze>(finished.subject());
  const std::vector<EdgeId> walls = walls_in_turn(whole, options.seed);
  const auto frame_at = [&, walls](std::uint64_t step, std::uint64_t /*stride*/) {
    Maze maze(whole.grid());
    maze.ends() = whole.ends();
    Findings findings = findings_of(finished, context);
    findings.solution.clear();
    std::string caption = "each cell is a set of its own";
    for (std::size_t turn = 0; turn < step; ++turn) {
      const bool falls = whole.is_open(walls[turn]);
      if (turn + 1 == step) caption = verdict_on(maze, walls[turn], falls, context);
      maze.set_open(walls[turn], falls);
      if (!falls) findings.refused_walls.push_back(walls[turn]);
      findings.tried_wall = walls[turn];
    }
    if (finished.style().numbers) findings.number = field_of(maze, FieldKind::Number, 0, context);
    // A wash marks a figure as a frame, whose findings are at hand.
    findings.wash =
        std::make_shared<const std::vector<Color>>(maze.grid().cell_count(), Color{.alpha = 0});
    return Frame{figure_with_findings(std::move(maze), finished.style(), std::move(findings)),
                 caption};
  };
  return {.steps = walls.size(), .share = 24, .frame_at = frame_at};
}

}  // namespace mizmaze
