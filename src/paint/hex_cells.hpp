#pragma once

#include "mizmaze/figure.hpp"
#include "paint/scene.hpp"

namespace mizmaze {

/// Whether the figure is a pattern with a hexagonal rule, and its cells are large enough to show
/// it.
bool shows_hexagons(const Figure& figure);

/// Each row lies half a cell left of the one above, so that a cell's six neighbors surround it.
Scene paint_hexagons(const Figure& figure);

}  // namespace mizmaze
