#pragma once

#include <cstdint>
#include <limits>
#include <map>
#include <memory>
#include <span>
#include <string_view>
#include <utility>
#include <vector>

#include "grid/point.hpp"
#include "mizmaze/color.hpp"
#include "mizmaze/grid.hpp"

namespace mizmaze {

inline constexpr std::uint32_t kNoEdgeId = std::numeric_limits<std::uint32_t>::max();

struct Polygons;

/// What walls need to draw a picture.
struct Shading {
  /// By corner, from 0 to 255. Empty if the walls are all equally thick.
  std::vector<std::uint8_t> darkness;
  /// By corner. Empty if the picture's colors were left out.
  std::vector<Color> colors;
  /// The thickness that suits the densest cells, in `kPolygonUnit`ths; 0 without a picture.
  std::uint32_t pen = 0;

  bool operator==(const Shading&) const = default;
};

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
  bool is_narrow(CellId cell, unsigned side) const {
    return !narrow_sides.empty() && narrow_sides[first_side[cell] + side];
  }
  /// The points that a side passes between two corners, in either direction. Most have none.
  std::vector<Point> bends_between(std::uint32_t from, std::uint32_t to) const;

  std::vector<Point> centers;
  /// The index of each cell's first side. One more entry at the end holds the number of all sides.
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

  /// What the table was made from, if its layout alone does not tell.
  std::shared_ptr<const Polygons> polygons;
  /// By side: whether it is too short to walk through, and so never opens. Empty if none can be.
  std::vector<bool> narrow_sides;
  /// By a side's two corners, in the order in which its cell has them.
  std::map<std::pair<std::uint32_t, std::uint32_t>, std::vector<Point>> bends;
  Shading shading;
};

/// For any shape, a lattice too, whose cells, edges and corners then have the lattice's numbers.
/// Throws if the shape is too large for a table, or its seams do not close.
Tiling make_tiling(const GridLayout& layout);

/// Whether the cells are polygons that a seed, an outline or a picture has shaped.
constexpr bool is_irregular(GridKind kind) {
  return kind == GridKind::Voronoi || kind == GridKind::Circuits;
}

/// Whether the cells are counted in rows of the layout's width.
constexpr bool has_rows_of_cells(const GridLayout& layout) {
  return layout.splits == 0 && !is_irregular(layout.kind) && layout.kind != GridKind::Polar &&
         layout.kind != GridKind::Cube;
}

/// The cell count of that table, without making it; only roughly if it is irregular or split.
/// Throws if it is too large.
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
/// Unfolded as a cross: four faces in a row, with the top and the bottom at the second.
Tiling make_cube_tiling(std::uint32_t cells_a_side);
Tiling make_polar_tiling(std::uint32_t rings);
/// The number of cells in each ring.
std::vector<std::uint32_t> polar_ring_sizes(std::uint32_t rings);

/// Cuts each cell of one floor into a kite for each corner, by spokes from its center to the middle
/// of its sides. A kite has the number that the side which starts at its corner had, and its own
/// sides are numbered as follows.
Tiling split_tiling(const Tiling& whole);

inline constexpr std::uint8_t kFirstHalf = 0;
inline constexpr std::uint8_t kSpokeAhead = 1;
inline constexpr std::uint8_t kSpokeBehind = 2;
inline constexpr std::uint8_t kSecondHalf = 3;

}  // namespace mizmaze
