#pragma once

#include "mizmaze/figure.hpp"
#include "paint/marks.hpp"

namespace mizmaze {

/// Where a maze's tiling lies in its picture, in any style.
Projection projection_of(const Figure& figure, const Context& context);

/// The same for a style that `uses_tiles`.
Projection tiles_projection(const Figure& figure);

}  // namespace mizmaze
