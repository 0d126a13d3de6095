#pragma once

#include "formats/pattern/placement.hpp"
#include "formats/text_input.hpp"

namespace mizmaze {

/// Life 1.05, which has blocks of `.` and `*` under `#P x y`, and Life 1.06, a list of `x y`.
Pattern read_life_1x(const TextInput& input, const Placement& placement);

}  // namespace mizmaze
