#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "grid/grid.hpp"
#include "grid/side.hpp"
#include "grid/tiling.hpp"
#include "grid/wrap.hpp"
#include "mizmaze/maze.hpp"

// Which cells touch, on any grid. A small wrapped grid has self-loops and parallel edges, so an
// edge is known by its id and not by its cells.

namespace mizmaze {

struct CellPosition {
  std::uint32_t x = 0;
  std::uint32_t y = 0;

  bool operator==(const CellPosition&) const = default;
};

/// The two edges that a lattice's cell owns.
inline constexpr std::uint32_t kEastEdge = 0;
inline constexpr std::uint32_t kSouthEdge = 1;

/// Where `Maze::passages` keeps an edge.
inline CellPosition edge_bit(const Grid& grid, EdgeId edge) {
  if (!grid.is_lattice()) return {static_cast<std::uint32_t>(edge), 0};
  const auto cell = static_cast<CellId>(edge / 2);
  return {cell % grid.width(), 2 * (cell / grid.width()) + static_cast<std::uint32_t>(edge % 2)};
}

/// The row that row y of a lattice continues as, across the seam between left and right.
inline std::uint32_t row_across_seam(const Grid& grid, std::uint32_t y) {
  return is_twisted(grid.wrap()) ? grid.height() - 1 - y : y;
}

/// The two cells of an edge; empty if the grid lacks the edge, or either cell.
std::optional<std::array<CellId, 2>> cells_of(const Grid& grid, EdgeId edge);

/// The edge on one side of a cell; empty if that side is on the outline, or faces an absent cell.
std::optional<EdgeId> edge_on_side(const Grid& grid, CellId cell, unsigned side);
unsigned side_count(const Grid& grid, CellId cell);

/// The two cells that a bridge's tunnel joins.
std::array<CellId, 2> tunnel_ends(const Grid& grid, const Bridge& bridge);

/// Calls `visit(edge, a, b)` for every edge between two present cells, in the order of their ids.
template <typename Visit>
void for_each_edge(const Grid& grid, Visit&& visit) {
  const EdgeId edges = grid.edge_count();
  for (EdgeId edge = 0; edge < edges; ++edge) {
    if (const auto cells = cells_of(grid, edge)) visit(edge, (*cells)[0], (*cells)[1]);
  }
}

/// Calls `visit(edge, a, b)` for every passage. Tunnels come last, with ids past the grid's.
template <typename Visit>
void for_each_passage(const Maze& maze, Visit&& visit) {
  for_each_edge(maze.grid(), [&](EdgeId edge, CellId a, CellId b) {
    if (maze.is_open(edge)) visit(edge, a, b);
  });
  EdgeId edge = maze.grid().edge_count();
  for (const Bridge& bridge : maze.bridges()) {
    const auto [a, b] = tunnel_ends(maze.grid(), bridge);
    visit(edge++, a, b);
  }
}

/// A maze in which every edge of the grid is open, unless it is too narrow to walk through.
Maze without_walls(const Grid& grid);

inline bool is_narrow(const Grid& grid, CellId cell, unsigned side) {
  return !grid.is_lattice() && own_tiling(grid).is_narrow(cell, side);
}

/// Opens or closes all edges that are too narrow.
void set_narrow_edges(Maze& maze, bool open);

}  // namespace mizmaze
