#pragma once

#include "mizmaze/figure.hpp"
#include "paint/scene.hpp"

namespace mizmaze {

/// Whether the figure is a pattern with a hexagonal rule, and its cells are large enough to show
/// it.
bool shows_hexagons(const Figure& figure);

/// Each row lies half a cell left of the one above, so that a cell's six neighbors surround it.
Scene paint_hexagons(const Figure& figure);

/// For a pattern of a hexagonal rule, of which only the grid is known.
bool can_show_hexagons(Size cells, const Style& style);
Size hexagons_picture_size(Size cells, Wrap wrap, const Style& style);

}  // namespace mizmaze
