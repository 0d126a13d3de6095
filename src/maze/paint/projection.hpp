#pragma once

#include "figure/figure_of.hpp"
#include "maze/paint/marks.hpp"

namespace mizmaze {

/// Where a maze's tiling lies in its picture, in any style.
Projection projection_of(MazeFigure figure, const Context& context);

/// The same for a style that `uses_tiles`.
Projection tiles_projection(MazeFigure figure);

}  // namespace mizmaze
