#pragma once

#include <optional>

#include "mizmaze/make_maze.hpp"
#include "recipe/operation.hpp"

namespace mizmaze {

/// Writes in memory that depends only on the width. Empty unless the maze is Eller's, and neither
/// the options nor the style need the whole of it.
std::optional<Stream> stream_of_maze(const MazeOptions& options, const Style& style);

}  // namespace mizmaze
