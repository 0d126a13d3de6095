#pragma once

#include "automaton/stencil.hpp"
#include "mizmaze/cave.hpp"

namespace mizmaze {

/// The cells that R1 and R2 count.
inline constexpr int kNearCells = 9;
inline constexpr int kWideCells = 21;

/// One step of a pass whose r1 is 0 to `kNearCells + 1`, and whose r2 is at most `kWideCells`.
Stencil cave_stencil(const CavePass& pass);

}  // namespace mizmaze
