#pragma once

#include "formats/map/block_map.hpp"
#include "mizmaze/figure.hpp"

// What a map of squares stands for: a lattice is a maze, and anything else a cave.

namespace mizmaze {

/// Whether the walls are a block form whose corridors or walls take several squares.
bool has_wide_corridors(const BitPlane& walls);

/// For arrays, whose entries are always single blocks.
Subject subject_of_array(BitPlane walls, const Context& context);
/// Corridors may be wider than walls.
Subject subject_of_text(BlockMap map, const Context& context);

}  // namespace mizmaze
