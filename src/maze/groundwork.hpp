#pragma once

#include <optional>

#include "mizmaze/make_maze.hpp"

namespace mizmaze {

/// A grid, and what its design settles before a generator carves it.
struct Groundwork {
  Grid grid;
  /// The edges that may open, as a maze in which they all are. Left out, any may.
  std::optional<Maze> allowed;
  /// Left out, the options choose them.
  std::optional<Ends> ends;
};

/// Throws if the options' grid, outline, picture and surface do not go together.
Groundwork lay_groundwork(const MazeOptions& options, const Context& context);

/// The layout that the options ask for, before any labyrinth.
GridLayout layout_of(const MazeOptions& options);

}  // namespace mizmaze
