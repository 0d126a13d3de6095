#pragma once

#include <cstdint>

#include "draw/page.hpp"
#include "mizmaze/bit_plane.hpp"

namespace mizmaze {

/// Cells on grid lines, to be filled in with a pencil, with their top left at `corner`. Only the
/// first `given_rows` show their live cells.
void add_squared_cells(Page& page, const BitPlane& cells, std::uint32_t given_rows, Point corner,
                       double side);

/// The side of the largest cells that fit. Throws if those are too small to fill in.
double side_for_a_pencil(Size cells, const Box& room);

}  // namespace mizmaze
