#pragma once

#include "draw/polyline.hpp"
#include "mizmaze/bit_plane.hpp"

namespace mizmaze {

/// The borders between wall and floor, as few lines with no corners but where they turn. The sides
/// of the `hidden` squares, which are among the walls, are lines of their own.
Polylines sight_lines(const BitPlane& walls, const BitPlane& hidden, bool is_wall_outside);

}  // namespace mizmaze
