#pragma once

#include "mizmaze/figure.hpp"
#include "mizmaze/io.hpp"

namespace mizmaze {

/// A cave's rock as MagicaVoxel models, colored by height. The first slice is the lowest.
void write_vox(const Figure& figure, Sink& sink, const Context& context);

}  // namespace mizmaze
