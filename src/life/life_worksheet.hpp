#pragma once

#include <vector>

#include "draw/page.hpp"
#include "figure/figure_of.hpp"

namespace mizmaze {

/// The rule as a table over a run's first generation and blank grids for the others, and then the
/// same with the answers.
std::vector<Page> life_worksheet(LifeFigure figure, Paper paper, const Context& context);

}  // namespace mizmaze
