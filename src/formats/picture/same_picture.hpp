#pragma once

#include "mizmaze/color.hpp"

namespace mizmaze {

/// Whether two pictures differ by no more than a palette's rounding and the smoothing of edges.
bool look_the_same(const Image& one, const Image& other);

}  // namespace mizmaze
