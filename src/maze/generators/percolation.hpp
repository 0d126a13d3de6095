#pragma once

#include "maze/generators/carver.hpp"

namespace mizmaze {

/// Opens each wall of `maze` that is open in `allowed`, with this chance in percent. An edge's lot
/// depends only on the seed, so a higher chance opens the same walls and more.
void percolate(const Maze& maze, const Maze& allowed, double percent, Seed seed, Carver& carver);

}  // namespace mizmaze
