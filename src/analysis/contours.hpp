#pragma once

#include <vector>

#include "analysis/relief.hpp"
#include "mizmaze/level.hpp"

namespace mizmaze {

/// The lines at a height, in cells, by marching squares. They run clockwise round what is higher,
/// and those that leave the map close a little outside it.
std::vector<Contour> trace_contours(const Relief& relief, double height, const Context& context);

/// The rock's edge with its corners cut, kept within the map or so many cells beyond it.
std::vector<Contour> rock_outlines(const Relief& relief, const Context& context, float beyond = 0);

}  // namespace mizmaze
