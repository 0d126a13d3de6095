#pragma once

#include <memory>

#include "figure/figure_of.hpp"
#include "figure/mark.hpp"
#include "figure/outlines.hpp"
#include "figure/painter.hpp"

namespace mizmaze {

/// A flat cave in a terminal, with marks that are in the order of their cells.
void show_marked_cave(CaveFigure figure, const Marks& marks, const Terminal& terminal, Sink& sink,
                      const Context& context);

std::unique_ptr<const Painter> painter_of_cave(CaveFigure figure);
std::unique_ptr<const Outlines> outlines_of_cave(CaveFigure figure);

}  // namespace mizmaze
