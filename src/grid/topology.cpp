#include "grid/topology.hpp"

#include "grid/grid.hpp"

namespace mizmaze {
namespace {

std::optional<CellId> lattice_neighbor(const Grid& grid, CellId cell, unsigned side) {
  const auto [width, height] = grid.size();
  const std::uint32_t x = cell % width;
  const std::uint32_t y = cell / width;
  const std::array at_border{y == 0, x + 1 == width, y + 1 == height, x == 0};
  if (!at_border.at(side))
    return std::array{cell - width, cell + 1, cell + width, cell - 1}.at(side);
  if (side == North || side == South) {
    if (!joins_top_and_bottom(grid.wrap())) return std::nullopt;
    return (height - 1 - y) * width + x;
  }
  if (!joins_left_and_right(grid.wrap())) return std::nullopt;
  return row_across_seam(grid, y) * width + (width - 1 - x);
}

void open_lattice(Maze& maze) {
  const Grid& grid = maze.grid();
  const std::uint32_t east_edges = grid.width() - (joins_left_and_right(grid.wrap()) ? 0 : 1);
  for (std::uint32_t y = 0; y < grid.height(); ++y) {
    maze.passages().set_run(0, east_edges, 2 * y + kEastEdge);
    if (y + 1 < grid.height() || joins_top_and_bottom(grid.wrap())) {
      maze.passages().set_run(0, grid.width(), 2 * y + kSouthEdge);
    }
  }
}

void close_at_absent_cells(Maze& maze, const BitPlane& presence) {
  const Grid& grid = maze.grid();
  const std::uint32_t last_x = grid.width() - 1;
  for (std::uint32_t y = 0; y < grid.height(); ++y) {
    const auto here = presence.row(y);
    const auto below = presence.row((y + 1) % grid.height());
    for (std::size_t i = 0; i < here.size(); ++i) {
      const BitPlane::Word next = i + 1 < here.size() ? here[i + 1] : 0;
      const BitPlane::Word to_east = (here[i] >> 1) | (next << (BitPlane::kWordBits - 1));
      maze.passages().row(2 * y + kEastEdge)[i] &= here[i] & to_east;
      maze.passages().row(2 * y + kSouthEdge)[i] &= here[i] & below[i];
    }
    const EdgeId seam = 2 * (EdgeId{y} * grid.width() + last_x) + kEastEdge;
    maze.set_open(seam, cells_of(grid, seam).has_value());
  }
}

}  // namespace

std::optional<std::array<CellId, 2>> cells_of(const Grid& grid, EdgeId edge) {
  std::array<CellId, 2> cells{};
  if (grid.is_lattice()) {
    const auto owner = static_cast<CellId>(edge / 2);
    const auto other = lattice_neighbor(grid, owner, edge % 2 == kEastEdge ? East : South);
    if (!other) return std::nullopt;
    cells = {owner, *other};
  } else {
    cells = {own_tiling(grid).edges[edge].a, own_tiling(grid).edges[edge].b};
    if (cells[0] == kNoEdgeId) return std::nullopt;
  }
  if (!grid.has(cells[0]) || !grid.has(cells[1])) return std::nullopt;
  return cells;
}

std::optional<EdgeId> edge_on_side(const Grid& grid, CellId cell, unsigned side) {
  EdgeId edge = 0;
  if (grid.is_lattice()) {
    const auto other = lattice_neighbor(grid, cell, side);
    if (!other) return std::nullopt;
    const CellId owner = side == East || side == South ? cell : *other;
    edge = 2 * EdgeId{owner} + (side == East || side == West ? kEastEdge : kSouthEdge);
  } else {
    edge = own_tiling(grid).sides_of(cell)[side].edge;
    if (edge == kNoEdgeId) return std::nullopt;
  }
  return cells_of(grid, edge) ? std::optional(edge) : std::nullopt;
}

unsigned side_count(const Grid& grid, CellId cell) {
  return grid.is_lattice() ? 4 : static_cast<unsigned>(own_tiling(grid).sides_of(cell).size());
}

std::array<CellId, 2> tunnel_ends(const Grid& grid, const Bridge& bridge) {
  const CellId step = bridge.tunnel_runs_east ? 1 : grid.width();
  return {bridge.cell - step, bridge.cell + step};
}

void set_narrow_edges(Maze& maze, bool open) {
  if (maze.grid().is_lattice()) return;
  const Tiling& tiling = own_tiling(maze.grid());
  for (std::size_t side = 0; side < tiling.narrow_sides.size(); ++side) {
    const std::uint32_t edge = tiling.sides[side].edge;
    if (tiling.narrow_sides[side] && edge != kNoEdgeId && cells_of(maze.grid(), edge))
      maze.set_open(edge, open);
  }
}

Maze without_walls(const Grid& grid) {
  Maze maze(grid);
  if (!grid.is_lattice()) {
    for_each_edge(grid, [&](EdgeId edge, CellId, CellId) { maze.set_open(edge); });
    set_narrow_edges(maze, false);
    return maze;
  }
  open_lattice(maze);
  if (grid.presence() != nullptr) close_at_absent_cells(maze, *grid.presence());
  return maze;
}

}  // namespace mizmaze
