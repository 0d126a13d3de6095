#pragma once

#include <string>

#include "mizmaze/make_maze.hpp"
#include "mizmaze/output.hpp"

namespace mizmaze {

/// Whether the maze is Eller's, and neither the options nor the style need the whole of it.
bool can_stream(const MazeOptions& options, const Style& style);
bool can_stream(const Format& format);

/// Writes what the format would write for the whole maze, in memory that depends only on the width.
void stream_maze(const MazeOptions& options, const Style& style, const std::string& recipe,
                 const Format& format, Sink& sink, const Context& context);

}  // namespace mizmaze
