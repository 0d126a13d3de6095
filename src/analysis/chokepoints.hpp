#pragma once

#include <vector>

#include "mizmaze/cave.hpp"
#include "mizmaze/context.hpp"
#include "mizmaze/grid.hpp"

namespace mizmaze {

/// The middle cells of gates, in reading order. A gate is a straight line of at most 4 floor cells
/// from rock to rock, which if shut would part the floor into two sides of at least 24 cells each.
std::vector<CellId> find_chokepoints(const Cave& cave, const Context& context);

}  // namespace mizmaze
