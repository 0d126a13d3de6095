#pragma once

#include <array>
#include <memory>
#include <vector>

#include "paint/fabrication/polyline.hpp"

namespace mizmaze {

/// One connected piece: its outline, and then its holes. Each is closed, and keeps the piece on its
/// left where y grows upward.
using Piece = Polylines;
using Triangle = std::array<Point, 3>;

/// A part of the plane. GEOS does the geometry.
class Area {
 public:
  /// What lies within half this width of the lines, with round corners and ends. With
  /// square ones, each line must be straight.
  static Area along(const Polylines& lines, double width, bool is_round);
  /// What lies inside an odd number of these closed lines, which must not cross.
  static Area inside(const Polylines& rings);
  /// What lies inside any of them.
  static Area covered_by(const Polylines& rings);

  /// With round corners.
  Area grown(double by) const;
  Area convex_hull() const;
  Area without_holes() const;
  /// With as few corners as stay this near to its edge.
  Area simplified(double tolerance) const;
  Area operator-(const Area& other) const;
  Area operator&(const Area& other) const;

  std::vector<Piece> pieces() const;
  /// The outlines and holes of all pieces.
  Polylines rings() const;
  /// They cover the area, have only its own corners, and turn as its outlines do.
  std::vector<Triangle> triangles() const;

 private:
  struct Geometry;
  explicit Area(std::shared_ptr<const Geometry> geometry) : geometry_(std::move(geometry)) {}

  std::shared_ptr<const Geometry> geometry_;
};

}  // namespace mizmaze
