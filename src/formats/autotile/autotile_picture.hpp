#pragma once

#include "draw/raster.hpp"
#include "mizmaze/figure.hpp"

namespace mizmaze {

/// The figure's walls on its floor, in the tiles of a blob sheet. The figure must outlive this.
Raster paint_autotiled(const Figure& figure, Image sheet);

}  // namespace mizmaze
