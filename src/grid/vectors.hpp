#pragma once

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <span>

#include "grid/point.hpp"

// Plain arithmetic and square roots, which are the same on every platform.

namespace mizmaze {

constexpr double dot_product(Point a, Point b) {
  return a.x * b.x + a.y * b.y;
}

/// Above 0 if `b` lies clockwise from `a`, in a picture.
constexpr double cross_product(Point a, Point b) {
  return a.x * b.y - a.y * b.x;
}

constexpr Point turned_clockwise(Point vector) {
  return {-vector.y, vector.x};
}

constexpr Point halfway(Point a, Point b) {
  return (a + b) * 0.5;
}

inline double length_of(Point vector) {
  return std::sqrt(dot_product(vector, vector));
}

/// A vector of no length stays as it is.
inline Point direction_of(Point vector) {
  const double length = length_of(vector);
  return length > 0 ? vector * (1 / length) : vector;
}

/// The point of the line from `a` to `b` that is nearest to `point`.
constexpr Point nearest_between(Point a, Point b, Point point) {
  const double squared = dot_product(b - a, b - a);
  if (squared == 0) return a;
  return a + (b - a) * std::clamp(dot_product(point - a, b - a) / squared, 0.0, 1.0);
}

struct OnLine {
  Point place;
  /// The first of the line's points that lies beyond it.
  std::size_t next;
};

/// This share of the way along a line of two points or more.
inline OnLine point_along(std::span<const Point> line, double share) {
  const auto step = [&](std::size_t end) { return line[end] - line[end - 1]; };
  double rest = 0;
  for (std::size_t end = 1; end < line.size(); ++end) rest += share * length_of(step(end));
  std::size_t end = 1;
  for (; end + 1 < line.size() && rest > length_of(step(end)); ++end) rest -= length_of(step(end));
  return {line[end - 1] + direction_of(step(end)) * rest, end};
}

/// Sums up the triangles or other weights that make a figure.
struct Mass {
  double weight = 0;
  Point moment;

  constexpr void add(Point place, double more) {
    weight += more;
    moment = moment + place * more;
  }
  /// A triangle that runs counterclockwise is taken away.
  constexpr void add_triangle(Point a, Point b, Point c) {
    add((a + b + c) * (1.0 / 3), cross_product(b - a, c - a) / 2);
  }
  constexpr Point center() const { return moment * (1 / weight); }
};

}  // namespace mizmaze
