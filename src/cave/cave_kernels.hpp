#pragma once

#include "automaton/stencil.hpp"
#include "mizmaze/make_cave.hpp"

namespace mizmaze {

/// How many cells a pass counts: the 3x3 block for R1, and the 5x5 without its corners for R2.
inline constexpr int kNearCells = 9;
inline constexpr int kWideCells = 21;

/// Throws unless r1 is 0 to `kNearCells + 1`, and r2 at most `kWideCells`.
void check_pass(const CavePass& pass);

/// One step of a pass that `check_pass` accepts.
Stencil cave_stencil(const CavePass& pass);

}  // namespace mizmaze
