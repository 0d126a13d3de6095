#pragma once

#include "mizmaze/context.hpp"
#include "mizmaze/ends.hpp"
#include "mizmaze/seed.hpp"

namespace mizmaze {

/// Those of `EndsRule::Varied`. Their doors face the top and the bottom of a page, which has room
/// for arrows there. They are empty if the grid has no such doors, or wraps.
Ends varied_ends(const Grid& grid, Seed seed, const Context& context);

}  // namespace mizmaze
