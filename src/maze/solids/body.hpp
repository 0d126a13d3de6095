#pragma once

#include "draw/space.hpp"
#include "grid/point.hpp"
#include "mizmaze/grid.hpp"

namespace mizmaze {

/// A place on a body, and where one gets by rising 1 from it. On a cube's edge that leads up from
/// both faces at once, so walls stay upright on each.
struct BodyPoint {
  SpacePoint place;
  SpacePoint up;

  SpacePoint raised(double height) const { return place + up * height; }
};

/// The cylinder, cube or sphere that a maze's tiling is wrapped round, in the tiling's units. Its
/// middle is the origin, y leads upward, and z toward the viewer.
class Body {
 public:
  /// Throws if a cylinder has too few cells to go round.
  explicit Body(const GridLayout& layout);

  BodyPoint at(Point flat) const;
  /// From its axis to its sides, and from its middle to its top.
  double half_width() const { return half_width_; }
  double half_height() const { return half_height_; }
  /// Of the smallest sphere that holds it with walls this high.
  double radius(double wall_height) const;

 private:
  /// On the cube from -1 to 1.
  SpacePoint on_cube(Point flat) const;

  GridLayout layout_;
  double half_width_;
  double half_height_;
};

/// The width of a grid that wraps, without the overhang of its last cells.
double ring_length(const GridLayout& layout);

}  // namespace mizmaze
