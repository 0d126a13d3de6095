#pragma once

#include <vector>

#include <utility>
#include "draw/polyline.hpp"

namespace mizmaze {

/// One connected piece: its outline, and then its holes. Each is closed, and keeps the piece on its
/// left where y grows upward.
using Piece = Polylines;

/// A part of the plane. Clipper does the geometry.
class Area {
 public:
  /// The pieces must not overlap.
  static Area of(std::vector<Piece> pieces) { return Area(std::move(pieces)); }
  /// What lies within half this width of the lines, with round corners and ends.
  static Area along(const Polylines& lines, double width);
  /// Likewise with square ends, for lines that are each straight.
  static Area along_straight(const Polylines& lines, double width);
  /// What lies inside an odd number of these closed lines, which must not cross.
  static Area inside(const Polylines& rings);
  /// What lies inside any of them.
  static Area covered_by(const Polylines& rings);

  /// With round corners.
  Area grown(double by) const;
  /// What a disk of this radius can have its center in.
  Area shrunk(double by) const;
  Area convex_hull() const;
  Area without_holes() const;
  Area scaled(double factor) const;
  /// With fewer corners, and an edge that stays this near to the old one.
  Area simplified(double tolerance) const;
  Area operator&(const Area& other) const;
  Area operator|(const Area& other) const;
  Area operator-(const Area& other) const;

  const std::vector<Piece>& pieces() const { return pieces_; }
  /// The outlines and holes of all pieces.
  Polylines rings() const;

 private:
  explicit Area(std::vector<Piece> pieces) : pieces_(std::move(pieces)) {}

  std::vector<Piece> pieces_;
};

}  // namespace mizmaze
