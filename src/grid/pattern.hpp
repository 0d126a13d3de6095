#pragma once

#include "mizmaze/pattern.hpp"

namespace mizmaze {

/// Throws if the pattern is `scattered`, and so has no `cells` to show.
void check_is_dense(const Pattern& pattern);

}  // namespace mizmaze
