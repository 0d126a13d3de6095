#pragma once

#include "paint/raster.hpp"
#include "paint/scene.hpp"

namespace mizmaze {

/// Draws a scene with smooth edges, a band of rows at a time.
Raster rasterize(Scene scene);

}  // namespace mizmaze
