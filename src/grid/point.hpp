#pragma once

#include <array>

namespace mizmaze {

/// A place in a picture; y grows downward.
struct Point {
  double x = 0;
  double y = 0;

  bool operator==(const Point&) const = default;
  friend constexpr Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
  friend constexpr Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y}; }
  friend constexpr Point operator*(Point a, double factor) { return {a.x * factor, a.y * factor}; }
};

/// A point of a cubic Bézier curve, for `t` from 0 to 1.
constexpr Point on_curve(const std::array<Point, 4>& points, double t) {
  const double u = 1 - t;
  return points[0] * (u * u * u) + points[1] * (3 * u * u * t) + points[2] * (3 * u * t * t) +
         points[3] * (t * t * t);
}

}  // namespace mizmaze
