#pragma once

#include "grid/window.hpp"
#include "mizmaze/bit_plane.hpp"
#include "mizmaze/seed.hpp"

namespace mizmaze {

/// Part of an endless net of winding lines, three cells wide, which joins a random point of each
/// block of 64x64 cells to those of its four neighbors.
BitPlane draw_spines(Seed seed, const Bounds& area);

}  // namespace mizmaze
