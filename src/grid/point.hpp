#pragma once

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

}  // namespace mizmaze
