#pragma once

#include "mizmaze/figure.hpp"
#include "paint/raster.hpp"
#include "paint/scene.hpp"

namespace mizmaze {

/// Whether the figure is a cave whose picture is more than squares of two colors.
bool needs_cave_picture(const Figure& figure);

/// These leave out the legend. The figure must outlive the raster.
Scene cave_scene(const Figure& figure, const Context& context);
Raster cave_raster(const Figure& figure, const Context& context);

}  // namespace mizmaze
