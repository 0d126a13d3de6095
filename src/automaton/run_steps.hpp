#pragma once

#include <cstdint>
#include <span>

#include "automaton/stencil.hpp"
#include "automaton/tile.hpp"
#include "mizmaze/bit_plane.hpp"
#include "mizmaze/context.hpp"

namespace mizmaze {

/// Runs a stencil on a bounded grid, given as the bit planes of its cells' states.
void run_steps(std::span<BitPlane> planes, Border border, const Stencil& stencil,
               std::uint64_t steps, const Context& context);

}  // namespace mizmaze
