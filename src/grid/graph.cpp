#include "grid/graph.hpp"

#include <algorithm>
#include <numeric>

#include "base/bit_bytes.hpp"
#include "base/large_vector.hpp"
#include "base/limits.hpp"
#include "grid/grid.hpp"
#include "grid/topology.hpp"

namespace mizmaze {
namespace {

void mark_seam(std::uint8_t& sides, Side side) {
  sides |= static_cast<std::uint8_t>((sides & (1 << side)) << 4);
}

/// The step through one side of a cell that leads under a neighboring bridge, if there is one.
std::optional<Step> tunnel_step(const Maze& maze, CellId cell, unsigned side) {
  const std::uint32_t width = maze.grid().width();
  const CellId offset = std::array{-width, 1U, width, -1U}.at(side);
  const auto bridge = std::ranges::lower_bound(maze.bridges(), cell + offset, {}, &Bridge::cell);
  if (bridge == maze.bridges().end() || bridge->cell != cell + offset) return std::nullopt;
  if (bridge->tunnel_runs_east != (side == East || side == West)) return std::nullopt;
  const EdgeId edge = maze.grid().edge_count() + (bridge - maze.bridges().begin());
  return Step{bridge->cell + offset, static_cast<std::uint32_t>(edge)};
}

}  // namespace

void Graph::check_size(std::uint64_t cells) {
  limits::check_cells(cells, limits::kAnalyzedCells, "a maze to analyze");
}

Graph::Graph(const Maze& maze) {
  const Grid& grid = maze.grid();
  check_size(grid.cell_count());
  if (grid.is_lattice() && maze.bridges().empty()) {
    build_lattice(maze.passages(), grid.presence(), is_twisted(grid.wrap()));
  } else {
    build_table(maze);
  }
}

Graph::Graph(const BitPlane& edges, const BitPlane* presence, bool twisted) {
  build_lattice(edges, presence, twisted);
}

Graph::Graph(Node nodes, std::span<const std::array<Node, 2>> edges)
    : sides_(nodes), first_step_(std::size_t{nodes} + 1), steps_(2 * edges.size()) {
  for (const auto& ends : edges) {
    for (const Node node : ends) ++first_step_[node];
  }
  // The sums point just past each node's steps. Filling those in backward moves each entry of
  // `first_step_` down to the first of them.
  std::partial_sum(first_step_.begin(), first_step_.end(), first_step_.begin());
  for (std::uint32_t edge = 0; edge < edges.size(); ++edge) {
    const auto [a, b] = edges[edge];
    steps_[--first_step_[a]] = {b, edge};
    steps_[--first_step_[b]] = {a, edge};
  }
}

void Graph::build_lattice(const BitPlane& edges, const BitPlane* presence, bool twisted) {
  const std::uint32_t width = edges.width();
  const std::uint32_t height = edges.height() / 2;
  const Node last_row = width * (height - 1);
  offsets_ = {-width, 1, width, -1U, last_row, 1 - width, -last_row, width - 1};
  if (twisted) {
    offsets_[4 + East] = offsets_[4 + West] = width * height;
    mirrors_[4 + East] = mirrors_[4 + West] = ~Node{0};
  }
  sides_ = large_vector<std::uint8_t>(std::size_t{width} * height);
  for (std::uint32_t y = 0; y < height; ++y) {
    const auto north = edges.row(2 * (y == 0 ? height - 1 : y - 1) + kSouthEdge);
    const auto east = edges.row(2 * y + kEastEdge);
    const auto south = edges.row(2 * y + kSouthEdge);
    std::uint8_t* const row = &sides_[std::size_t{y} * width];
    std::uint64_t from_west =
        edges.get(width - 1, 2 * (twisted ? height - 1 - y : y) + kEastEdge) ? 1 : 0;
    for (std::uint32_t x = 0; x < width; x += 8) {
      const std::uint64_t to_east = bits_as_bytes(east, x);
      const std::uint64_t eight_cells = (bits_as_bytes(north, x) << North) | (to_east << East) |
                                        (bits_as_bytes(south, x) << South) |
                                        (((to_east << 8) | from_west) << West);
      from_west = to_east >> 56;
      copy_up_to_eight(eight_cells, width - x, row + x);
    }
    mark_seam(row[0], West);
    mark_seam(row[width - 1], East);
    for (std::uint32_t x = 0; presence != nullptr && x < width; ++x) {
      if (!presence->get(x, y)) row[x] = kAbsent;
    }
  }
  for (std::uint32_t x = 0; x < width; ++x) {
    mark_seam(sides_[x], North);
    mark_seam(sides_[last_row + x], South);
  }
}

void Graph::build_table(const Maze& maze) {
  const Grid& grid = maze.grid();
  sides_.resize(grid.cell_count());
  first_step_.push_back(0);
  for (CellId cell = 0; cell < size(); ++cell) {
    const auto add_if_open = [&](EdgeId edge) {
      if (!maze.is_open(edge)) return false;
      const auto [a, b] = cells_of(grid, edge).value();
      steps_.push_back({a == cell ? b : a, static_cast<std::uint32_t>(edge)});
      return true;
    };
    if (!grid.has(cell)) sides_[cell] = kAbsent;
    for (unsigned side = 0; side < side_count(grid, cell); ++side) {
      const std::optional<EdgeId> edge = edge_on_side(grid, cell, side);
      if (!edge || add_if_open(*edge) || maze.bridges().empty()) continue;
      if (const auto tunnel = tunnel_step(maze, cell, side)) steps_.push_back(*tunnel);
    }
    if (grid.layout().floors > 1) {
      const Tiling& tiling = own_tiling(grid);
      const CellId floor = tiling.cells_per_floor();
      if (cell >= floor) add_if_open(tiling.first_stair + cell - floor);
      if (cell + floor < size()) add_if_open(tiling.first_stair + cell);
    }
    first_step_.push_back(static_cast<std::uint32_t>(steps_.size()));
  }
}

Graph walls_between_cells(const Maze& maze, WallSet set) {
  Maze walls = without_walls(maze.grid());
  if (set == WallSet::All) set_narrow_edges(walls, true);
  for (std::uint32_t y = 0; y < maze.passages().height(); ++y) {
    const auto open = maze.passages().row(y);
    for (std::size_t i = 0; i < open.size(); ++i) walls.passages().row(y)[i] &= ~open[i];
  }
  return Graph(walls);
}

}  // namespace mizmaze
