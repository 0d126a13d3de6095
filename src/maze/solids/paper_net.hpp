#pragma once

#include "maze/paint/marks.hpp"

namespace mizmaze {

/// Of the tabs that a net is glued by, in the tiling's units; 0 for a flat maze.
double tab_width(const GridLayout& layout);

/// Draws those, the line to cut along, and the lines to fold. They go under the maze.
void add_tabs_and_folds(Scene& scene, const GridLayout& layout, const Projection& projection);

}  // namespace mizmaze
