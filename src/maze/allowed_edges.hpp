#pragma once

#include <optional>

#include "mizmaze/make_maze.hpp"

namespace mizmaze {

/// The edges that a generator may open, as a maze in which they all are: those inside the mask and
/// inside one region, and the places for stairs. Empty if that is every edge of a lattice.
std::optional<Maze> allowed_edges(const Grid& grid, const MazeOptions& options,
                                  const Context& context);

}  // namespace mizmaze
