#pragma once

#include <memory>

#include "figure/figure_of.hpp"
#include "figure/outlines.hpp"

namespace mizmaze {

std::unique_ptr<const Outlines> outlines_of_maze(MazeFigure figure);

}  // namespace mizmaze
