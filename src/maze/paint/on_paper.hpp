#pragma once

#include <optional>
#include <vector>

#include "figure/figure_of.hpp"
#include "figure/true_size.hpp"

namespace mizmaze {

/// `Painter::sized_lines`. Throws if a plain maze is too dense to print.
TrueSize sized_maze(MazeFigure figure, Point usual_size, const std::optional<Box>& room,
                    double pixel, const Context& context);

/// The maze to solve, and then its solution.
std::vector<Page> worksheet_pages(MazeFigure figure, Paper paper, const Context& context);

}  // namespace mizmaze
