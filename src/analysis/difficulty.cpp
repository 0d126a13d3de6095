// Difficulty counts the effort of a solver who sees a few cells ahead:
//
//   walking   1 for each step of the solution, and 1 more for each turn
//   choosing  2 for each way off it
//   straying  for each wrong branch too deep to see through, the effort of walking to its far end,
//             turns included. A solver takes it half the time, and then walks it twice.
//
// The score is that effort divided by ten.

#include "analysis/difficulty.hpp"

#include <algorithm>
#include <cmath>

#include "analysis/distances.hpp"
#include "grid/grid.hpp"
#include "grid/tiling.hpp"
#include "grid/wrap.hpp"

namespace mizmaze {
namespace {

struct Branch {
  std::uint32_t depth = 0;
  std::uint32_t effort = 0;
};

/// Every cell off the solution belongs to the branch by which it is nearest to it.
std::vector<Branch> find_branches(const Grid& grid, const Graph& graph, const Route& solution,
                                  const Context& context) {
  struct Reached {
    Node from = kNoEdgeId;
    std::uint32_t branch = 0;
    Branch so_far;
  };
  std::vector<Branch> branches;
  auto reached = large_vector<Reached>(graph.size());
  distances_from(graph, solution, context, [&](Node from, Node to) {
    Reached next = reached[from];
    if (next.so_far.depth == 0) {
      next.branch = static_cast<std::uint32_t>(branches.size());
      branches.emplace_back();
    } else if (turns(grid, next.from, from, to)) {
      ++next.so_far.effort;
    }
    ++next.so_far.depth;
    ++next.so_far.effort;
    next.from = from;
    reached[to] = next;
    Branch& branch = branches[next.branch];
    branch = {next.so_far.depth, std::max(branch.effort, next.so_far.effort)};
  });
  return branches;
}

}  // namespace

bool turns(const Grid& grid, CellId before, CellId at, CellId after) {
  if (grid.is_lattice()) {
    const auto is_along_row = [&](CellId a, CellId b) {
      const bool crosses_twist = is_twisted(grid.wrap()) && a % grid.width() != b % grid.width();
      return crosses_twist || a / grid.width() == b / grid.width();
    };
    return is_along_row(before, at) != is_along_row(at, after);
  }
  const std::vector<Point>& centers = own_tiling(grid).centers;
  const Point in = centers[at] - centers[before];
  const Point out = centers[after] - centers[at];
  const double along = in.x * out.x + in.y * out.y;
  return along <= 0 || std::abs(in.x * out.y - in.y * out.x) > 0.7 * along;
}

SolutionStatistics measure_solution(const Maze& maze, const Graph& graph, const Route& solution,
                                    const Context& context) {
  SolutionStatistics statistics{.length = solution.size()};
  std::uint64_t effort = solution.size() - 1;
  for (std::size_t i = 0; i + 1 < solution.size(); ++i) {
    const unsigned ways_off = graph.degree(solution[i]) - (i == 0 ? 1 : 2);
    statistics.decisions += ways_off > 0 ? 1 : 0;
    effort += kEffortOfAChoice * ways_off;
    if (i > 0 && turns(maze.grid(), solution[i - 1], solution[i], solution[i + 1]))
      ++statistics.turns;
  }
  effort += statistics.turns;
  for (const Branch& branch : find_branches(maze.grid(), graph, solution, context)) {
    if (branch.depth > kCellsInSight) effort += branch.effort;
  }
  statistics.difficulty = static_cast<double>(effort) / kEffortOfAPoint;
  return statistics;
}

}  // namespace mizmaze
