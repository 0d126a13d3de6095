#pragma once

#include "automaton/stencil.hpp"
#include "mizmaze/rule.hpp"

namespace mizmaze {

/// The kernel for a valid Larger than Life rule.
Stencil larger_stencil(const Rule& rule);

}  // namespace mizmaze
