#pragma once

#include <cstdint>
#include <limits>
#include <memory>
#include <span>
#include <string_view>
#include <vector>

#include "grid/point.hpp"
#include "mizmaze/grid.hpp"

namespace mizmaze {

inline constexpr std::uint32_t kNoEdgeId = std::numeric_limits<std::uint32_t>::max();

/// Any grid as a table of cells, sides, edges and corners, so that a new tiling is only data.
/// Lengths are in units of about the distance between two neighbors' centers.
struct Tiling {
  /// A cell's side runs clockwise from its own corner to that of the cell's next side.
  struct Side {
    std::uint32_t corner = 0;
    /// `kNoEdgeId` on the outline. The two sides of a seam share an edge but lie apart.
    std::uint32_t edge = kNoEdgeId;
    /// If not 0, the side is an arc of this radius round the middle of its floor.
    float radius = 0;
  };

  struct Edge {
    CellId a = kNoEdgeId;
    CellId b = kNoEdgeId;
  };

  std::span<const Side> sides_of(CellId cell) const {
    return std::span(sides).subspan(first_side[cell], first_side[cell + 1] - first_side[cell]);
  }
  CellId cell_count() const { return static_cast<CellId>(centers.size()); }
  CellId cells_per_floor() const {
    return cell_count() / static_cast<CellId>(floor_corners.size());
  }
  bool is_stair(EdgeId edge) const { return edge >= first_stair; }

  std::vector<Point> centers;
  /// Where each cell's sides start, and then their number.
  std::vector<std::uint32_t> first_side{0};
  std::vector<Side> sides;
  /// On a square floor the ids are the lattice's, and one that is no edge there has no cells here.
  std::vector<Edge> edges;
  /// From here on, edges are stairs: `first_stair + cell` leads up from a cell.
  std::uint32_t first_stair = 0;

  std::vector<Point> corners;
  /// For each corner, the lowest that is the same post; they differ only on a seam.
  std::vector<std::uint32_t> posts;

  /// The width and height of one floor, and of all as they lie side by side in a picture.
  Point floor_extent;
  Point extent;
  /// The top left of each floor.
  std::vector<Point> floor_corners{Point{}};
};

/// For any shape, a lattice too, whose cells, edges and corners then have the lattice's numbers.
/// Throws if the shape is too large for a table, or its seams do not close.
Tiling make_tiling(const GridLayout& layout);

/// The cell count of that table, without making it. Throws if it is too large.
std::uint64_t checked_table_cells(const GridLayout& layout);
/// Likewise its `extent`.
Point extent_of(const GridLayout& layout);

/// A grid's own table, or for a lattice one that is made now.
std::shared_ptr<const Tiling> tiling_of(const Grid& grid);

/// What the size must be for the cells to match across the seams; empty if they do.
std::string_view parity_needed(const GridLayout& layout);

/// One floor of each kind.
Tiling make_periodic_tiling(const GridLayout& layout);
Point periodic_extent(const GridLayout& layout);
Tiling make_polar_tiling(std::uint32_t rings);
/// The number of cells in each ring.
std::vector<std::uint32_t> polar_ring_sizes(std::uint32_t rings);

}  // namespace mizmaze
