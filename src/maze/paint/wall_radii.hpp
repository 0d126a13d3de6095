#pragma once

#include <span>
#include <vector>

#include "maze/paint/picture_ink.hpp"

namespace mizmaze {

/// Half the thickness of a picture's flowing walls at each corner, for `draw_swelling_walls`.
std::vector<double> wall_radii(const FloorPlan& plan, std::span<const InkedWall> walls,
                               bool is_negative);

}  // namespace mizmaze
