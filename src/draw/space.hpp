#pragma once

#include <array>
#include <cmath>

namespace mizmaze {

/// A place or a direction in space. The axes are right-handed.
struct SpacePoint {
  double x = 0;
  double y = 0;
  double z = 0;

  friend constexpr SpacePoint operator+(SpacePoint a, SpacePoint b) {
    return {a.x + b.x, a.y + b.y, a.z + b.z};
  }
  friend constexpr SpacePoint operator-(SpacePoint a, SpacePoint b) {
    return {a.x - b.x, a.y - b.y, a.z - b.z};
  }
  friend constexpr SpacePoint operator*(SpacePoint a, double factor) {
    return {a.x * factor, a.y * factor, a.z * factor};
  }

  constexpr double dot(SpacePoint other) const { return x * other.x + y * other.y + z * other.z; }
  constexpr SpacePoint cross(SpacePoint other) const {
    return {y * other.z - z * other.y, z * other.x - x * other.z, x * other.y - y * other.x};
  }
  double length() const { return std::sqrt(dot(*this)); }
  SpacePoint direction() const { return length() > 0 ? *this * (1 / length()) : *this; }
};

/// Counterclockwise, seen from outside.
using SpaceTriangle = std::array<SpacePoint, 3>;

}  // namespace mizmaze
