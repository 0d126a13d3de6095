#pragma once

#include "automaton/states/cell_rule.hpp"

namespace mizmaze {

Rule wireworld();

/// For a rule of four states. If so, WireWorld's own kernel can run it.
bool acts_like_wireworld(const CellRule& rule);

}  // namespace mizmaze
