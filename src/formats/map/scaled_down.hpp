#pragma once

#include <optional>

#include "formats/map/block_map.hpp"

// Maps that are drawn larger than a square for each block.

namespace mizmaze {

/// The map without the floor that lies all round its walls. Marks out there move to its edge.
BlockMap without_margin(const BlockMap& map);

/// The block form that a map shows in even stripes, perhaps with walls thinner than corridors;
/// empty if it shows none.
std::optional<BlockMap> lattice_in(const BlockMap& map);

/// Likewise for a picture that was resized, so that its stripes vary by a pixel and its corners may
/// be rounded.
std::optional<BitPlane> rough_lattice_in(const BitPlane& walls);

/// The walls with each of their squares of equal pixels as one.
BitPlane without_enlargement(BitPlane walls);

}  // namespace mizmaze
