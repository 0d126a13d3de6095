#pragma once

#include "draw/scene.hpp"
#include "mizmaze/bit_plane.hpp"

namespace mizmaze {

/// Bundles of short strokes in the rock along the floor's edge, in squares. Some reach onto the
/// floor, which is to be drawn over them.
Path hatch_rock(const BitPlane& walls);

}  // namespace mizmaze
