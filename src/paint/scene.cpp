#include "paint/scene.hpp"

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

}  // namespace mizmaze
