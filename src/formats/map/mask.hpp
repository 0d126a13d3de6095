#pragma once

#include "formats/picture/pixel_rows.hpp"
#include "formats/text_input.hpp"
#include "mizmaze/bit_plane.hpp"

namespace mizmaze {

/// The dark pixels. A cut-out is inside wherever it is opaque, whatever its colors.
BitPlane ink_in_picture(const PixelRows& picture);

/// The characters that are not blanks or dots.
BitPlane ink_in_text(const TextInput& input);

}  // namespace mizmaze
