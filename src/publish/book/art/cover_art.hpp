#pragma once

#include <cstdint>

#include "draw/page.hpp"
#include "mizmaze/seed.hpp"

namespace mizmaze {

/// Winding paths of one color, which run off a box on all sides but the left.
void add_maze_pattern(Page& page, const Box& box, double pitch, Color color, Seed seed);

/// A round maze on a disk, with a rainbow poured in at its door.
void add_rainbow_maze(Page& page, Point center, double radius, std::uint32_t rings, Color disk,
                      Seed seed);

}  // namespace mizmaze
