#pragma once

#include <cstdint>
#include <vector>

#include "grid/graph.hpp"

namespace mizmaze {

/// The corner posts, joined by the walls that stand. The two sides of a seam are one post.
class Posts {
 public:
  explicit Posts(const Maze& maze);

  const Graph& graph() const { return graph_; }
  /// Turns a field over the graph into one over the grid's corners, which list a seam twice. A
  /// corner of no present cell has no value.
  Field on_corners(Field on_posts) const;

 private:
  Graph build_from_tiling(const Maze& maze, const Tiling& tiling);

  Grid grid_;
  /// Empty for a whole, untwisted lattice, whose posts are a lattice too.
  std::vector<std::uint32_t> post_of_corner_;
  Graph graph_;
};

}  // namespace mizmaze
