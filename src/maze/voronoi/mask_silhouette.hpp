#pragma once

#include "grid/shapes.hpp"
#include "mizmaze/context.hpp"

namespace mizmaze {

/// How finely a mask is looked at for a Voronoi grid of this size. A finer one tells no more.
Size smooth_mask_size(Size cells);

/// The smooth edge of a mask that is stretched over a size, without specks that no cell would fit.
Silhouette silhouette_of_mask(const BitPlane& mask, Size size, bool joins_islands,
                              const Context& context);

}  // namespace mizmaze
