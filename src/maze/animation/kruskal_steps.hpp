#pragma once

#include "mizmaze/make_maze.hpp"
#include "recipe/acts.hpp"

namespace mizmaze {

/// Whether the walls fall in the order of their weights alone, and then stay as they are.
bool is_plain_kruskal(const MazeOptions& options);

/// A step for each wall that Kruskal's method takes up, be it opened or refused, until the maze is
/// whole. The figure and the context must outlive the act.
Act kruskal_act(const Figure& finished, const MazeOptions& options, const Context& context);

}  // namespace mizmaze
