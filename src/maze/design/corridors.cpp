#include "maze/design/corridors.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

#include "grid/grid.hpp"
#include "grid/topology.hpp"

namespace mizmaze {
namespace {

/// All that are open, or could be.
std::vector<Corridors::Edge> edges_to_design(const Maze& maze) {
  const Grid& grid = maze.grid();
  std::vector<bool> is_bridge(grid.cell_count());
  for (const Bridge& bridge : maze.bridges()) is_bridge[bridge.cell] = true;
  std::vector<Corridors::Edge> edges;
  for_each_passage(without_walls(grid), [&](EdgeId id, CellId a, CellId b) {
    const bool is_stair = !grid.is_lattice() && own_tiling(grid).is_stair(id);
    const bool is_fixed = is_stair || is_bridge[a] || is_bridge[b];
    if (a != b && (maze.is_open(id) || !is_fixed))
      edges.push_back({id, {a, b}, maze.is_open(id), is_fixed});
  });
  for (const Bridge& bridge : maze.bridges())
    edges.push_back({kNoEdgeId, tunnel_ends(grid, bridge), true, true});
  return edges;
}

}  // namespace

Corridors::Corridors(const Maze& maze)
    : edges_(edges_to_design(maze)),
      steps_(2 * edges_.size()),
      first_step_(maze.grid().cell_count() + 1),
      open_count_(maze.grid().cell_count()) {
  for (const Edge& edge : edges_) {
    for (const Node cell : edge.cells) ++first_step_[cell];
  }
  std::partial_sum(first_step_.begin(), first_step_.end(), first_step_.begin());
  for (std::uint32_t edge = 0; edge < edges_.size(); ++edge) {
    const auto [a, b] = edges_[edge].cells;
    steps_[--first_step_[a]] = {b, edge};
    steps_[--first_step_[b]] = {a, edge};
  }
  for (std::uint32_t edge = 0; edge < edges_.size(); ++edge) {
    if (std::exchange(edges_[edge].is_open, false)) toggle(edge);
  }
}

void Corridors::toggle(std::uint32_t edge) {
  const bool opens = !edges_[edge].is_open;
  edges_[edge].is_open = opens;
  for (const Node cell : edges_[edge].cells) {
    const std::span steps(steps_.data() + first_step_[cell], steps_.data() + first_step_[cell + 1]);
    const std::size_t border = opens ? open_count_[cell]++ : --open_count_[cell];
    std::swap(steps[border], *std::ranges::find(steps, edge, &Step::edge));
  }
}

}  // namespace mizmaze
