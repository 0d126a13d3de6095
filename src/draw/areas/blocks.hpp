#pragma once

#include <functional>

#include "draw/areas/area.hpp"
#include "mizmaze/bit_plane.hpp"

namespace mizmaze {

/// The area of the set bits, as rectangles. `corner_at(x, y)` is where bit x, y begins, and must
/// grow with both. No two may touch at a corner only.
Area area_of_blocks(const BitPlane& blocks,
                    const std::function<Point(std::uint32_t x, std::uint32_t y)>& corner_at);

/// Where a block begins, if strips of this width lie on the lines of a grid, and cells between
/// them.
double strip_edge(std::uint32_t block, double pitch, double width);

/// The walls of a square grid. Each is given in cells, and leads from a post to the next one or is
/// a post alone.
Area square_walls(const Polylines& walls, double pitch, double width);

}  // namespace mizmaze
