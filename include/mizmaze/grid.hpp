#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include "mizmaze/bit_plane.hpp"
#include "mizmaze/geometry.hpp"

namespace mizmaze {

/// `y * width + x` from the top left, floor after floor. A polar grid counts ring by ring from its
/// center, clockwise from the top.
using CellId = std::uint32_t;
/// On a lattice, `2 * cell` is the edge to the east and `2 * cell + 1` the one to the south.
using EdgeId = std::uint64_t;

/// Cells, each joined to the next.
using Route = std::vector<CellId>;

/// A number for each cell, by its id, unless `FieldKind` says otherwise.
using Field = std::vector<std::int32_t>;
/// For a cell that is absent, rock, or out of reach.
inline constexpr std::int32_t kNoValue = -1;

enum class GridKind : std::uint8_t {
  Square,
  Hex,       ///< Rows of hexagons, with odd rows shifted right.
  Triangle,  ///< A triangle points up where x + y is even.
  Polar,     ///< Rings round one central cell, which counts as the first.
  Octagon,   ///< Octagons where x + y is even, and small squares between them.
  Voronoi,   ///< Organic cells, about one to a unit of the size. Only `make_maze` makes them.
  Circuits,  ///< The paths of a classical labyrinth. Likewise.
  Cube,      ///< Six faces of square cells, one after another: four round, the top, the bottom.
};

/// What a maze lies on. A cylinder is a grid with `Wrap::Ring`, and the other two are
/// `GridKind::Cube`.
enum class Surface : std::uint8_t { Flat, Cylinder, Cube, Sphere };

/// The built-in outlines.
enum class Shape : std::uint8_t {
  Circle,
  Heart,
  Star,
  Diamond,
  Triangle,
  Hexagon,
  Ring,
  Cross,
  Moon,
  Flower,
  Tree,
  House
};

struct GridLayout {
  GridKind kind = GridKind::Square;
  /// For a polar grid, both are the number of rings.
  Size size;
  /// Copies of the grid, one above the other, whose cells stairs can join.
  std::uint32_t floors = 1;
  Wrap wrap = Wrap::None;
  Surface surface = Surface::Flat;
  /// How often a labyrinth has cut each cell into one for each of its corners. A lattice doubles
  /// its size instead.
  std::uint32_t splits = 0;

  bool operator==(const GridLayout&) const = default;
};

struct Tiling;

/// The cells that a maze is carved in, and which of them touch. It is cheap to copy.
class Grid {
 public:
  /// Throws if the size is over the limits, or if the wrap does not fit the cells.
  explicit Grid(const GridLayout& layout);
  explicit Grid(Size size, Wrap wrap = Wrap::None) : Grid(GridLayout{.size = size, .wrap = wrap}) {}

  /// This grid with only the cells that a picture's set bits cover, once it is stretched over a
  /// floor. The others keep their ids. Throws if none is left.
  Grid masked(const BitPlane& picture) const;

  const GridLayout& layout() const { return layout_; }
  Size size() const { return layout_.size; }
  std::uint32_t width() const { return layout_.size.width; }
  std::uint32_t height() const { return layout_.size.height; }
  Wrap wrap() const { return layout_.wrap; }

  /// Square cells on one floor. Their neighbors are computed, while other grids keep a table.
  bool is_lattice() const { return tiling_ == nullptr; }

  /// Absent cells included.
  std::uint64_t cell_count() const;
  /// One more than the highest edge id. Not every id below it need be an edge.
  std::uint64_t edge_count() const;

  /// A set bit for each cell that is present: in rows on a lattice, and else all in one row. Null
  /// if there is no mask.
  const BitPlane* presence() const { return presence_.get(); }
  bool has(CellId cell) const {
    return !presence_ || presence_->get(cell % presence_->width(), cell / presence_->width());
  }
  std::uint64_t present_count() const { return presence_ ? presence_->count() : cell_count(); }

  bool operator==(const Grid& other) const;

 private:
  friend struct GridInternals;

  GridLayout layout_;
  std::shared_ptr<const Tiling> tiling_;
  std::shared_ptr<const BitPlane> presence_;
};

}  // namespace mizmaze
