#pragma once

#include <cstdint>

#include "analysis/findings.hpp"
#include "mizmaze/cave.hpp"

// The level of a cave that has a `side_view`.

namespace mizmaze {

/// For each cell, the fewest cells that a player passes on the way to it, in the air too.
Field jumping_steps_from(const Cave& cave, CellId start, const Context& context);

/// The ends, and the solution, distances and spots that the style asks for. Ends that the cave
/// lacks stand on ground: the start at the far left, and the goal a long way from it.
void find_by_jumping(const Cave& cave, const Style& style, const Context& context,
                     Findings& findings);

/// The cells of ground that can be reached from the start, and have no way back.
std::uint64_t count_traps(const Cave& cave, CellId start, const Context& context);

}  // namespace mizmaze
