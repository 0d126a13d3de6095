#pragma once

#include <array>
#include <memory>
#include <optional>
#include <vector>

#include "draw/scene.hpp"
#include "grid/tiling.hpp"

namespace mizmaze {

/// The width of a grid's narrowest corridors, from the middle of one wall to the next.
double corridor_width(GridKind kind);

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

  explicit FloorPlan(const Grid& grid) : tiling_(tiling_of(grid)) {}

  const Tiling& tiling() const { return *tiling_; }
  Point corner(std::uint32_t corner) const { return tiling_->corners[corner]; }
  Point center(CellId cell) const { return tiling_->centers[cell]; }
  Span span(CellId cell, unsigned side) const;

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
};

}  // namespace mizmaze
