#pragma once

#include <optional>

#include "figure/figure.hpp"
#include "mizmaze/figure.hpp"
#include "mizmaze/make_maze.hpp"

namespace mizmaze {

/// The carving, if there are options to carve the maze again by, and then the solving, if asked
/// for: a flood from the start or the search of the style's solver, and the path.
Animation animate_maze(std::optional<MazeOptions> carving, bool solving);

}  // namespace mizmaze
