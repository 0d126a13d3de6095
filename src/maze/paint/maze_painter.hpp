#pragma once

#include <memory>

#include "figure/figure_of.hpp"
#include "figure/painter.hpp"
#include "maze/paint/maze_layout.hpp"

namespace mizmaze {

std::unique_ptr<const Painter> painter_of_maze(MazeFigure figure);

/// A maze on any grid in smooth lines of these sizes, whatever its style says, with its marks.
Scene paint_lines(MazeFigure figure, LineSizes sizes, const Context& context);

/// `Painter::show`.
void show_maze(MazeFigure figure, const Terminal& terminal, Sink& sink, const Context& context);

}  // namespace mizmaze
