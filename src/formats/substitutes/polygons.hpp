#pragma once

#include <vector>

#include "draw/scene.hpp"

namespace mizmaze {

/// Closed, and filled together by the nonzero rule.
using Polygons = std::vector<std::vector<Point>>;

Polygons polygons_of(const Path& path);
Polygons polygons_of(const Stroke& stroke);

}  // namespace mizmaze
