#pragma once

#include "automaton/stencil.hpp"
#include "mizmaze/automaton.hpp"

namespace mizmaze {

/// The fastest kernel for a valid rule. It works on the planes of `Cells` with the rule's states.
Stencil life_stencil(const Rule& rule);

}  // namespace mizmaze
