#pragma once

#include <optional>

#include "maze/groundwork.hpp"

namespace mizmaze {

/// The edges that a generator may open, as a maze in which they all are: those inside the mask and
/// inside one region, and the places for stairs. Empty if that is every edge of a lattice.
std::optional<Maze> allowed_edges(const Groundwork& ground, const MazeOptions& options,
                                  const Context& context);

}  // namespace mizmaze
