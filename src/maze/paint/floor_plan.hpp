#pragma once

#include <array>
#include <memory>
#include <optional>
#include <utility>
#include <vector>

#include "draw/scene.hpp"
#include "grid/tiling.hpp"
#include "maze/paint/flowing_walls.hpp"

namespace mizmaze {

/// The width of a grid's narrowest corridors, from the middle of one wall to the next.
double corridor_width(GridKind kind);
double corridor_width(const GridLayout& layout);

/// Whether walls are drawn as flowing curves, when the style asks for this shape or for none.
inline bool walls_flow(const GridLayout& layout, std::optional<WallShape> shape) {
  return shape ? shape == WallShape::Flowing : layout.kind == GridKind::Voronoi;
}

/// The lines of any grid, straight or round, in the tiling's units.
class FloorPlan {
 public:
  /// A cell's side, from corner to corner.
  struct Span {
    std::uint32_t from;
    std::uint32_t to;
    bool is_arc;

    Span reversed() const { return {to, from, is_arc}; }
  };

  /// With straight walls.
  explicit FloorPlan(const Grid& grid)
      : tiling_(tiling_of(grid)),
        has_rings_(grid.layout().kind == GridKind::Polar && grid.layout().splits == 0) {}
  /// For a table whose corners have been moved.
  FloorPlan(std::shared_ptr<const Tiling> tiling, bool has_rings)
      : tiling_(std::move(tiling)), has_rings_(has_rings) {}
  FloorPlan(const Maze& maze, std::optional<WallShape> shape);

  const Tiling& tiling() const { return *tiling_; }
  /// Null if the walls are straight.
  const FlowingWalls* flow() const { return flow_.get(); }
  Point corner(std::uint32_t corner) const {
    return flow_ ? flow_->corners[corner].knot : tiling_->corners[corner];
  }
  Point center(CellId cell) const { return flow_ ? flow_->centers[cell] : tiling_->centers[cell]; }
  Span span(CellId cell, unsigned side) const;

  /// A span of flowing walls as a Bézier curve, unless it has bends.
  std::array<Point, 4> curve_of(Span span) const;
  /// The point a fraction `t` of the way along a span.
  Point along(Span span, double t) const;
  /// The middle of a side, or a point so far beyond it.
  Point gate(CellId cell, unsigned side, double beyond = 0) const;

  /// Continues a path that has reached the span's first corner.
  void trace(Path& path, Span span) const;
  /// Continues a path through a cell, from the gate on one side to that on another, in a smooth
  /// curve. In place of a side that is left out, it starts or ends at the center.
  void trace_crossing(Path& path, CellId cell, std::optional<unsigned> in,
                      std::optional<unsigned> out) const;

 private:
  /// The middle of the floor that a corner lies on.
  Point hub(std::uint32_t corner) const;

  std::shared_ptr<const Tiling> tiling_;
  bool has_rings_;
  std::shared_ptr<const FlowingWalls> flow_;
};

}  // namespace mizmaze
