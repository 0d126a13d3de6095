#include "draw/scene.hpp"

#include <numbers>

namespace mizmaze {

Path& Path::move_to(Point point) {
  verbs_.push_back(Verb::Move);
  points_.push_back(point);
  return *this;
}

Path& Path::line_to(Point point) {
  verbs_.push_back(Verb::Line);
  points_.push_back(point);
  return *this;
}

Path& Path::curve_to(Point first_control, Point second_control, Point end) {
  verbs_.push_back(Verb::Curve);
  points_.insert(points_.end(), {first_control, second_control, end});
  return *this;
}

Path& Path::close() {
  verbs_.push_back(Verb::Close);
  return *this;
}

Path& Path::add_rectangle(Point corner, double width, double height) {
  move_to(corner);
  line_to(corner + Point{width, 0});
  line_to(corner + Point{width, height});
  line_to(corner + Point{0, height});
  return close();
}

Path& Path::add_rounded_rectangle(Point corner, double width, double height, double radius) {
  const Point across{radius, 0};
  const Point down{0, radius};
  const Point top_right = corner + Point{width, 0};
  const Point bottom_right = corner + Point{width, height};
  const Point bottom_left = corner + Point{0, height};
  move_to(corner + down).turn_to(corner, corner + across);
  line_to(top_right - across).turn_to(top_right, top_right + down);
  line_to(bottom_right - down).turn_to(bottom_right, bottom_right - across);
  line_to(bottom_left + across).turn_to(bottom_left, bottom_left - down);
  return close();
}

Path& Path::add_circle(Point center, double radius) {
  Point spoke{radius, 0};
  move_to(center + spoke);
  for (int quarter = 0; quarter < 4; ++quarter) {
    const Point next{-spoke.y, spoke.x};
    turn_to(center + spoke + next, center + next);
    spoke = next;
  }
  return close();
}

Path& Path::add_polygon(std::span<const Point> corners) {
  move_to(corners.front());
  for (const Point corner : corners.subspan(1)) line_to(corner);
  return close();
}

Path& Path::turn_to(Point corner, Point end) {
  // How far toward the corner the control points lie, for a curve whose middle is on the circle.
  constexpr double kPull = 4 * (std::numbers::sqrt2 - 1) / 3;
  const Point start = points_.back();
  return curve_to(start + (corner - start) * kPull, end + (corner - end) * kPull, end);
}

Path& Path::append(const Path& other) {
  verbs_.insert(verbs_.end(), other.verbs_.begin(), other.verbs_.end());
  points_.insert(points_.end(), other.points_.begin(), other.points_.end());
  return *this;
}

void Path::scale_and_shift(double factor, Point shift) {
  for (Point& point : points_) point = point * factor + shift;
}

}  // namespace mizmaze
