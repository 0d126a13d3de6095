#pragma once

#include "mizmaze/figure.hpp"
#include "paint/raster.hpp"

namespace mizmaze {

/// The subject's walls on its floor, in the tiles of a blob sheet. The subject must outlive this.
Raster paint_autotiled(const Subject& subject, Image sheet);

}  // namespace mizmaze
