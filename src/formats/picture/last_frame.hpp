#pragma once

#include "mizmaze/figure.hpp"

namespace mizmaze {

/// What a GIF of this figure ends on. For a pattern that may be a wider window than its picture,
/// and in a loop another generation.
Figure last_frame_in_gif(const Figure& figure, const Context& context);

}  // namespace mizmaze
