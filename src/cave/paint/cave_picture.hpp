#pragma once

#include "draw/raster.hpp"
#include "draw/scene.hpp"
#include "figure/figure_of.hpp"

namespace mizmaze {

/// Whether the picture is more than squares of two colors.
bool needs_cave_picture(CaveFigure figure);

/// These leave out the legend. The figure must outlive the raster.
Scene cave_scene(CaveFigure figure, const Context& context);
Raster cave_raster(CaveFigure figure, const Context& context);

}  // namespace mizmaze
