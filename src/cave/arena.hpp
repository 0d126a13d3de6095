#pragma once

#include "mizmaze/make_cave.hpp"

namespace mizmaze {

/// Throws unless the arena suits a map of this size.
void check_arena(Arena arena, Size size);

/// Gives each cell the state of the first of its twins. The cave rule keeps that symmetry.
void copy_to_twins(BitPlane& walls, Arena arena);

/// Opens the twins of all floor, so that each player has every tunnel.
void open_twins(BitPlane& walls, Arena arena);

/// Twins that lie far apart, with room round them.
Ends starts_of_arena(const Cave& cave);

}  // namespace mizmaze
