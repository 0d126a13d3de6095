#pragma once

#include "formats/picture/pixel_rows.hpp"
#include "mizmaze/bit_plane.hpp"
#include "mizmaze/context.hpp"

namespace mizmaze {

/// A picture's dark pixels. Beside walls of black or gray, strong colors only mark things on the
/// floor.
BitPlane walls_in_picture(const PixelRows& picture, const Context& context);

}  // namespace mizmaze
