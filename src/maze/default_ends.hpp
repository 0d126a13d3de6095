#pragma once

#include "mizmaze/context.hpp"
#include "mizmaze/grid.hpp"
#include "mizmaze/transform.hpp"

namespace mizmaze {

/// The corners, unless a seam brings them near each other. The goal is then a cell far from the
/// start, however the seams are crossed. It depends on the grid alone, and not on the walls.
EndsChoice default_ends(const Grid& grid, const Context& context = {});

}  // namespace mizmaze
