#pragma once

#include <vector>
#include "draw/scene.hpp"
#include "figure/figure_of.hpp"
#include "figure/state_rows.hpp"

namespace mizmaze {

/// Whether the pattern has a hexagonal rule, and its cells are large enough to show
/// it.
bool shows_hexagons(LifeFigure figure, Size cells);

/// Each row lies half a cell left of the one above, so that a cell's six neighbors surround it.
Scene paint_hexagons(LifeFigure figure, StateRows rows, const std::vector<Color>& colors);

/// For a pattern of a hexagonal rule, of which only the grid is known.
bool can_show_hexagons(Size cells, const Style& style);
Size hexagons_picture_size(Size cells, Wrap wrap, const Style& style);

}  // namespace mizmaze
