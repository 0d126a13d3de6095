#pragma once

#include "maze/solids/body.hpp"
#include "mizmaze/style.hpp"

namespace mizmaze {

/// Looks at a body from a little above and beside it, and fits it into a picture.
class Camera {
 public:
  Camera(const GridLayout& layout, const Style& style, double wall_height);

  Size pixels() const { return pixels_; }
  /// The pixels of a length of 1 at the body's middle.
  double scale() const { return scale_; }
  Point operator()(SpacePoint point) const { return middle_ + projected(point) * scale_; }
  /// Greater for what is farther away.
  double depth(SpacePoint point) const { return (point - eye()).length(); }
  bool sees(SpacePoint point, SpacePoint normal) const { return normal.dot(eye() - point) > 0; }
  /// Toward the light, which moves with the camera.
  SpacePoint light() const { return (right_ * -0.5 + up_ * 0.62 + back_ * 0.6).direction(); }
  /// The height of the ground that the body stands on.
  double ground() const { return ground_; }

 private:
  SpacePoint eye() const { return back_ * distance_; }
  Point projected(SpacePoint point) const {
    return Point{point.dot(right_), -point.dot(up_)} * (distance_ / (distance_ - point.dot(back_)));
  }

  SpacePoint right_;
  SpacePoint up_;
  SpacePoint back_;
  double distance_;
  double ground_;
  double scale_;
  Point middle_;
  Size pixels_;
};

}  // namespace mizmaze
