#pragma once

#include "paint/raster.hpp"
#include "paint/scene.hpp"

namespace mizmaze {

/// Throws if `rasterize` cannot draw a scene of this size.
void check_can_rasterize(Size size);

/// Draws a scene with smooth edges, a band of rows at a time.
Raster rasterize(Scene scene);

}  // namespace mizmaze
