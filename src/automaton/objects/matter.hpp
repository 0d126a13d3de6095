#pragma once

#include "grid/quadtree/cell_tree.hpp"
#include "mizmaze/context.hpp"

namespace mizmaze {

/// The bounding box of all cells but those of small spaceships; 0x0 if there are no others.
BigBounds bounds_without_ships(const CellTree& tree, const Rule& rule, const Context& context);

}  // namespace mizmaze
