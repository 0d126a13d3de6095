#pragma once

#include "mizmaze/bit_plane.hpp"
#include "mizmaze/context.hpp"
#include "mizmaze/io.hpp"

namespace mizmaze {

/// A PNG's dark pixels. Beside walls of black or gray, strong colors only mark things on the floor.
BitPlane walls_in_png(const InputFile& file, const Context& context);

}  // namespace mizmaze
