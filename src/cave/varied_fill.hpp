#pragma once

#include "mizmaze/bit_plane.hpp"
#include "mizmaze/context.hpp"
#include "mizmaze/seed.hpp"

namespace mizmaze {

/// Like `random_fill`, but the percentage drifts by up to about `variation` either way, on several
/// scales at once. Dense stretches become solid rock, and sparse ones halls.
BitPlane varied_fill(Size size, Seed seed, double percent, double variation,
                     const Context& context);

}  // namespace mizmaze
