#include "maze/solids/camera.hpp"

#include <algorithm>
#include <cmath>

#include "draw/polyline.hpp"
#include "draw/raster.hpp"
#include "grid/shapes.hpp"

namespace mizmaze {
namespace {

/// Points whose picture reaches as far as the body's.
std::vector<SpacePoint> outermost_points(Surface surface, double side, double top, SpacePoint right,
                                         SpacePoint up) {
  constexpr int kSteps = 64;
  std::vector<SpacePoint> points;
  for (int step = 0; step < kSteps; ++step) {
    const double x = side * sine((step + 0.5) / kSteps);
    const double z = side * cosine((step + 0.5) / kSteps);
    for (const double y : {-top, top}) {
      if (surface == Surface::Sphere) points.push_back(right * x + up * z);
      if (surface == Surface::Cylinder) points.push_back({x, y, z});
      if (surface == Surface::Cube)
        points.push_back({std::copysign(side, x), y, std::copysign(side, z)});
    }
  }
  return points;
}

}  // namespace

Camera::Camera(const GridLayout& layout, const Style& style, double wall_height) {
  constexpr double kRadiiAway = 4.5;
  constexpr double kUsualPixels = 1200;
  constexpr double kLeastPitch = 16;
  constexpr double kMargin = 0.12;
  constexpr double kDegrees = 360;
  const Body body(layout);
  const bool is_cylinder = layout.surface == Surface::Cylinder;
  const double yaw = ((layout.surface == Surface::Cube ? 34 : 14) + style.turn) / kDegrees;
  // From behind it looks up, so that half a turn shows all that was hidden.
  const double tilt = (is_cylinder ? 20 : 27 * cosine(style.turn / kDegrees)) / kDegrees;
  back_ = {sine(yaw) * cosine(tilt), sine(tilt), cosine(yaw) * cosine(tilt)};
  right_ = {cosine(yaw), 0, -sine(yaw)};
  up_ = back_.cross(right_);
  distance_ = kRadiiAway * body.radius(wall_height);
  ground_ = -body.half_height() - (is_cylinder ? 0 : wall_height);

  Polyline outline;
  for (const SpacePoint point :
       outermost_points(layout.surface, body.half_width() + wall_height, -ground_, right_, up_))
    outline.push_back(projected(point));
  const Box tight = bounds_of({outline});
  const Box box = tight.inset(-kMargin * std::max(tight.size.x, tight.size.y));
  scale_ = style.cell ? *style.cell
                      : std::max(kLeastPitch, kUsualPixels / std::max(box.size.x, box.size.y));
  // The shadow needs more room below than the body does above.
  middle_ = (box.corner + Point{0, (box.size.y - tight.size.y) / 5}) * -scale_;
  pixels_ =
      checked_picture_size(std::llround(box.size.x * scale_), std::llround(box.size.y * scale_));
}

}  // namespace mizmaze
