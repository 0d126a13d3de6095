#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <vector>

#include "mizmaze/maze.hpp"

namespace mizmaze {

using Node = std::uint32_t;

/// A way out of a node. There may be self-loops and parallel edges, so only `edge` identifies it.
struct Step {
  Node to;
  std::uint32_t edge;
};

/// What every analysis and generator works on: corridors, walls, or the room that there is to
/// carve.
///
/// A square lattice takes one byte a node: a bit for each side that is open, and a bit for each
/// side that crosses a seam. A neighbor is then one addition away, whatever the wrap.
class Graph {
 public:
  /// The most ways out of one node.
  static constexpr std::size_t kMostSteps = 4;

  /// The cells, joined by the passages. Throws if there are too many to analyze.
  explicit Graph(const Maze& maze);
  /// A lattice whose edges are laid out as in `Maze::passages`.
  explicit Graph(const BitPlane& edges);

  Node size() const { return static_cast<Node>(sides_.size()); }
  unsigned degree(Node node) const { return kDegrees[sides_[node] & kOpenSides]; }

  /// Calls `visit(step)` for each way out, clockwise.
  template <typename Visit>
  void for_each_step(Node node, Visit&& visit) const {
    const unsigned sides = sides_[node];
    for (unsigned open = sides & kOpenSides; open != 0; open &= open - 1) {
      const int side = std::countr_zero(open);
      const Node to = node + offsets_[side + ((sides >> side >> 2) & 4)];
      const Node owner = side == North || side == West ? to : node;
      visit(Step{to, 2 * owner + (side == North || side == South ? 1 : 0)});
    }
  }

 private:
  static constexpr unsigned kOpenSides = 0xf;
  static constexpr std::array<std::uint8_t, 16> kDegrees{0, 1, 1, 2, 1, 2, 2, 3,
                                                         1, 2, 2, 3, 2, 3, 3, 4};

  std::vector<std::uint8_t> sides_;
  /// By side, then by side again for a seam. They wrap round, as unsigned numbers do.
  std::array<Node, 8> offsets_{};
};

/// A maze in which every edge of the grid is open.
Maze without_walls(const Grid& grid);

/// The cells, joined where a wall parts them.
Graph walls_between_cells(const Maze& maze);

}  // namespace mizmaze
