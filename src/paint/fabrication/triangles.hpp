#pragma once

#include <array>
#include <vector>

#include "paint/fabrication/polyline.hpp"

namespace mizmaze {

using Triangle = std::array<Point, 3>;

/// Covers what lies to the left of these closed rings, where y grows upward. They must not touch.
/// The triangles have only the rings' corners, turn left, and are as plump as those allow.
std::vector<Triangle> triangulate(const Polylines& rings);

}  // namespace mizmaze
