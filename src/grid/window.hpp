#pragma once

#include "mizmaze/cells.hpp"
#include "mizmaze/geometry.hpp"

namespace mizmaze {

/// The smallest rectangle that holds every cell that is not in state 0; 0x0 if there is none.
Bounds find_bounds(const Cells& cells);

/// A copy of a rectangle, which may reach outside the cells; all out there is in state 0.
Cells copy_window(const Cells& cells, const Bounds& window);

}  // namespace mizmaze
