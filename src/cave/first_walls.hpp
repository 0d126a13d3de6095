#pragma once

#include "mizmaze/make_cave.hpp"

namespace mizmaze {

/// The map before the first pass, in the try that `make_cave` ends on.
BitPlane first_walls(const CaveOptions& options, const Context& context);

}  // namespace mizmaze
