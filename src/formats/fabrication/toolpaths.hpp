#pragma once

#include <string>
#include <vector>

#include "draw/polyline.hpp"
#include "figure/outlines.hpp"
#include "mizmaze/figure.hpp"

namespace mizmaze {

/// In millimeters.
struct Toolpaths {
  Paper sheet;
  double line_width = 0;
  std::vector<ToolLayer> layers;
};

/// Walls or outlines for the first pen, and then corridors, the solution and marks.
Toolpaths plot(const Figure& figure, const Context& context);

/// Blue is scored and red is cut, holes before the pieces that they lie in.
Toolpaths laser_cut(const Figure& figure, const Context& context);

}  // namespace mizmaze
