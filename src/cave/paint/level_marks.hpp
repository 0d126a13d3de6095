#pragma once

#include <vector>

#include "draw/scene.hpp"
#include "figure/figure_of.hpp"
#include "figure/mark.hpp"
#include "grid/topology.hpp"

// The parts of a cave's level that its style shows.

namespace mizmaze {

/// Where a cell lies in the cave's picture, which for a volume is a sheet of slices.
CellPosition square_in_picture(const Cave& cave, CellId cell);

/// For text, in the order of their cells.
Marks level_marks(CaveFigure figure, const Context& context);

/// For pictures: straight lines and dots only.
std::vector<Stroke> level_strokes(CaveFigure figure, std::uint32_t cell_pixels,
                                  const Context& context);

}  // namespace mizmaze
