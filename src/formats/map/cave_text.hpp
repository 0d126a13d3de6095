#pragma once

#include "formats/text_input.hpp"
#include "mizmaze/bit_plane.hpp"

namespace mizmaze {

/// Reads a map whose walls are `#` or `█`, and whose floor is `.` or else spaces. A set bit is
/// wall. Title lines, a code fence, and blank space on all four sides are not part of the map.
BitPlane read_cave_text(const TextInput& input);

}  // namespace mizmaze
