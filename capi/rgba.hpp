#pragma once

#include "boundary.hpp"
#include "draw/raster.hpp"

namespace mizmaze::capi {

/// Four bytes for each pixel.
mizmaze_buffer rgba_of(const Raster& raster, const Context& context);

}  // namespace mizmaze::capi
