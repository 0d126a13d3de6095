#include "dungeon/paint/hatching.hpp"

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <numbers>

#include "draw/polyline.hpp"
#include "dungeon/paint/wobble.hpp"
#include "grid/squares.hpp"
#include "grid/vectors.hpp"

namespace mizmaze {
namespace {

/// In squares, from one bundle to the next.
constexpr double kBundlePitch = 0.6;

/// Bundles lie on a lattice of their own, which is shaken so that it does not show.
Point center_of_bundle(Position knot) {
  constexpr double kShake = 0.36;
  return Point{static_cast<double>(knot.x) + kShake * wobble_at(knot, 10),
               static_cast<double>(knot.y) + kShake * wobble_at(knot, 11)} *
         kBundlePitch;
}

bool is_near_edge(const BitPlane& walls, Point place) {
  constexpr double kReach = 0.66;
  // Round walls bulge into squares of floor, and the bundles there must not be missing.
  constexpr double kReachOnFloor = 0.7;
  const Position own{static_cast<std::int64_t>(std::floor(place.x)),
                     static_cast<std::int64_t>(std::floor(place.y))};
  const bool is_floor = is_floor_square(walls, own);
  bool is_near = false;
  for_each_square(with_margin({own, {1, 1}}, 1), [&](Position square) {
    if (is_floor_square(walls, square) == is_floor) return;
    const Point corner{static_cast<double>(square.x), static_cast<double>(square.y)};
    const Point nearest{std::clamp(place.x, corner.x, corner.x + 1),
                        std::clamp(place.y, corner.y, corner.y + 1)};
    is_near |= distance(place, nearest) < (is_floor ? kReachOnFloor : kReach);
  });
  return is_near;
}

/// Each stroke ends where another bundle's center is nearer, so bundles abut and never cross.
void add_bundle(Path& path, Position knot) {
  constexpr double kSpacing = 0.17;
  constexpr double kGap = 0.03;
  constexpr double kLongestHalf = 0.42;
  constexpr double kShortest = 0.08;
  const Point center = center_of_bundle(knot);
  const double angle = std::numbers::pi * wobble_at(knot, 12);
  const Point along{std::cos(angle), std::sin(angle)};
  const Point across{-along.y, along.x};
  for (const double rank : {-1.5, -0.5, 0.5, 1.5}) {
    const Point offset = across * (rank * kSpacing);
    double from = -kLongestHalf;
    double to = kLongestHalf;
    for_each_square(with_margin({knot, {1, 1}}, 1), [&](Position other) {
      if (other == knot) return;
      const Point toward = center_of_bundle(other) - center;
      const double length = length_of(toward);
      const double room = (length / 2 - kGap) * length - dot_product(offset, toward);
      const double pace = dot_product(along, toward);
      if (pace > 0) to = std::min(to, room / pace);
      if (pace < 0) from = std::max(from, room / pace);
    });
    if (to - from > kShortest)
      path.add_line(center + offset + along * from, center + offset + along * to);
  }
}

}  // namespace

Path hatch_rock(const BitPlane& walls) {
  const auto knots_along = [](std::uint32_t squares) {
    return static_cast<std::uint32_t>(squares / kBundlePitch) + 2;
  };
  Path path;
  for_each_square({{}, {knots_along(walls.width()), knots_along(walls.height())}},
                  [&](Position knot) {
                    if (is_near_edge(walls, center_of_bundle(knot))) add_bundle(path, knot);
                  });
  return path;
}

}  // namespace mizmaze
