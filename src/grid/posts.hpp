#pragma once

#include "grid/graph.hpp"
#include "mizmaze/findings.hpp"

namespace mizmaze {

/// The corner posts, joined by the walls that stand. The two sides of a seam are one post.
Graph post_graph(const Maze& maze);

/// Turns a field over `post_graph` into one over the grid's corners, which list a seam twice.
Field on_corners(const Grid& grid, Field on_posts);

}  // namespace mizmaze
