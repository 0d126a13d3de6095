#pragma once

#include <string_view>

#include "mizmaze/bit_plane.hpp"
#include "mizmaze/context.hpp"
#include "mizmaze/message.hpp"
#include "mizmaze/seed.hpp"

namespace mizmaze {

/// Refuses anything outside 0 to 100. `option`, such as "--fill", starts the error.
void check_percentage(double percent, const Message& option);

/// Bits of which about `percent` in a hundred are set: those whose `noise(row_key(seed, y), x)`
/// lies in the lowest `percent` of its range. So a bit depends on its position, never on the size.
/// `corner` is the position of the top left bit.
BitPlane random_fill(Size size, Seed seed, double percent, const Context& context,
                     Position corner = {});

}  // namespace mizmaze
