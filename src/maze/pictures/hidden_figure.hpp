#pragma once

#include "maze/groundwork.hpp"

namespace mizmaze {

/// A maze on all of a grid, whose solution covers a figure that is stretched over it. Throws if the
/// cells are too large for the figure.
Groundwork hide_figure(const Grid& grid, const BitPlane& figure, Seed seed, const Context& context);

/// How many cells a figure needs along its longer side, by how thin its parts are.
double cells_across_figure(const BitPlane& figure);

}  // namespace mizmaze
