#pragma once

#include "draw/page.hpp"
#include "figure/figure_of.hpp"

namespace mizmaze {

/// A maze by each generator that can carve this one's grid, with its solution and a few figures.
Page comparison_page(MazeFigure figure, Paper paper, const Context& context);

}  // namespace mizmaze
