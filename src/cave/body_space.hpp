#pragma once

#include <cstdint>

#include "mizmaze/bit_plane.hpp"

// `--min-width` asks that a *body*, a square of that many cells a side, can reach all floor. A body
// can walk wherever its top left cell can walk on a map whose walls are thickened up and to the
// left. So that map is connected, and its walls are then thinned again.

namespace mizmaze {

/// Afterwards a cell is floor if a body of this side fits with its top left there.
void thicken_walls(BitPlane& walls, Wrap wrap, std::uint32_t body);
/// The reverse: afterwards a cell is floor if such a body can cover it.
void thin_walls(BitPlane& walls, Wrap wrap, std::uint32_t body);

}  // namespace mizmaze
