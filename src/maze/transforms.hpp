#pragma once

#include <optional>

#include "mizmaze/make_maze.hpp"

namespace mizmaze {

/// Throws if a maze on this grid cannot be woven.
void check_weavable(const Grid& grid);

/// Applies the options' transforms in their order, and then the ends, if any are given.
Maze transform(Maze maze, const MazeOptions& options, const std::optional<EndsChoice>& ends,
               const Context& context);

}  // namespace mizmaze
