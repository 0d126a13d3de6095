#pragma once

#include "maze/carver.hpp"

// Each of these carves a spanning tree in every part of the room. Which numbers they draw, and in
// what order, is part of their results and may never change.

namespace mizmaze {

void carve_hunt_and_kill(const Room& room, Random& random, Carver& carver);

}  // namespace mizmaze
