#include "maze/solids/body.hpp"

#include <algorithm>
#include <numbers>

#include "base/errors.hpp"
#include "grid/cube_net.hpp"
#include "grid/shapes.hpp"
#include "grid/tiling.hpp"

namespace mizmaze {
namespace {

constexpr double kOnFold = 1e-9;

SpacePoint in_space(CubeVector vector) {
  return {1.0 * vector[0], 1.0 * vector[1], 1.0 * vector[2]};
}

template <typename Change>
SpacePoint on_each_axis(SpacePoint point, const Change& change) {
  return {change(point.x), change(point.y), change(point.z)};
}

}  // namespace

double ring_length(const GridLayout& layout) {
  GridLayout doubled = layout;
  doubled.size.width *= 2;
  return extent_of(doubled).x - extent_of(layout).x;
}

Body::Body(const GridLayout& layout)
    : layout_(layout), half_width_(layout.size.width / 2.0), half_height_(half_width_) {
  constexpr double kShortestRing = 5;
  if (layout.surface == Surface::Sphere)
    half_width_ = half_height_ = 2 * layout.size.width / std::numbers::pi;
  if (layout.surface != Surface::Cylinder) return;
  if (ring_length(layout) < kShortestRing)
    throw bad_input(
        "--surface cylinder needs more cells to go round; use a --size at least 8 wide");
  half_width_ = ring_length(layout) / (2 * std::numbers::pi);
  half_height_ = extent_of(layout).y / 2;
}

double Body::radius(double wall_height) const {
  const double side = half_width_ + wall_height;
  if (layout_.surface == Surface::Sphere) return side;
  return layout_.surface == Surface::Cube ? side * std::numbers::sqrt3
                                          : SpacePoint{side, half_height_}.length();
}

SpacePoint Body::on_cube(Point flat) const {
  const auto within = [&](const CubeFace& face) {
    return flat * (1.0 / layout_.size.width) -
           Point{static_cast<double>(face.place.x), static_cast<double>(face.place.y)};
  };
  const CubeFace face = std::ranges::min(kCubeFaces, {}, [&](const CubeFace& other) {
    return std::max(std::abs(within(other).x - 0.5), std::abs(within(other).y - 0.5));
  });
  const SpacePoint place = in_space(face.corner) + in_space(face.right) * within(face).x +
                           in_space(face.down) * within(face).y;
  return place * 2 - SpacePoint{1, 1, 1};
}

BodyPoint Body::at(Point flat) const {
  if (layout_.surface == Surface::Cylinder) {
    const double turns = flat.x / (2 * std::numbers::pi * half_width_);
    const SpacePoint up{sine(turns), 0, cosine(turns)};
    return {up * half_width_ + SpacePoint{0, half_height_ - flat.y, 0}, up};
  }
  const SpacePoint cube = on_cube(flat);
  if (layout_.surface == Surface::Cube) {
    return {cube * half_width_, on_each_axis(cube, [](double at) {
              return std::abs(at) > 1 - kOnFold ? std::copysign(1.0, at) : 0.0;
            })};
  }
  // Equal angles, and not equal lengths, keep the cells near a face's edge from shrinking.
  const SpacePoint up =
      on_each_axis(cube, [](double at) { return sine(at / 8) / cosine(at / 8); }).direction();
  return {up * half_width_, up};
}

}  // namespace mizmaze
