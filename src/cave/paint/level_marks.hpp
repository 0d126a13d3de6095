#pragma once

#include <vector>

#include "draw/scene.hpp"
#include "figure/figure_of.hpp"
#include "figure/mark.hpp"

// The parts of a cave's level that its style shows.

namespace mizmaze {

/// For text, in the order of their cells.
Marks level_marks(CaveFigure figure, const Context& context);

/// For pictures: straight lines and dots only.
std::vector<Stroke> level_strokes(CaveFigure figure, std::uint32_t cell_pixels,
                                  const Context& context);

}  // namespace mizmaze
