#pragma once

#include <cmath>
#include <span>
#include <vector>

#include "paint/scene.hpp"

namespace mizmaze {

/// Closed if it ends where it starts.
using Polyline = std::vector<Point>;
using Polylines = std::vector<Polyline>;

inline double distance(Point a, Point b) {
  return std::hypot(a.x - b.x, a.y - b.y);
}

struct Box {
  Point corner;
  Point size;

  Point far_corner() const { return corner + size; }
  Point center() const { return corner + size * 0.5; }
  /// Smaller by this much on every side.
  Box inset(double by) const { return {corner + Point{by, by}, size - Point{2 * by, 2 * by}}; }
};

/// A closed line.
Polyline ring_of(const Box& box);
/// Above 0 for a closed line that turns left where y grows upward.
double signed_area(std::span<const Point> corners);
/// There must be at least one point.
Box bounds_of(const Polylines& lines);
void scale_and_shift(Polylines& lines, double factor, Point shift);
/// A line for each subpath, with curves as many short pieces.
Polylines flatten(const Path& path);
Path path_of(const Polylines& lines);

/// A closed line without the corners that lie this near to the line between others.
Polyline simplified_ring(Polyline ring, double tolerance);

}  // namespace mizmaze
