#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <span>
#include <vector>

#include "grid/side.hpp"
#include "mizmaze/maze.hpp"

namespace mizmaze {

using Node = std::uint32_t;

/// A way out of a node. There may be self-loops and parallel edges, so only `edge` identifies it.
struct Step {
  Node to;
  std::uint32_t edge;
};

/// What every analysis and generator works on. Its edges are a maze's passages, its walls, or the
/// edges that a generator may open.
///
/// A lattice, which is a square grid on one floor, takes one byte a node. Bits 0 to 3 tell which of
/// north, east, south and west are open, and bits 4 to 7 which of those cross a seam, where a
/// wrapped grid joins itself. A neighbor is then one addition away. Any other grid is a table of
/// steps.
class Graph {
 public:
  /// The most ways out of one node that can be opened: eight sides, and two stairs.
  static constexpr std::size_t kMostSteps = 10;

  /// The cells, joined by the passages. Throws if there are too many to analyze.
  explicit Graph(const Maze& maze);
  /// A lattice whose edges are laid out as in `Maze::passages`, without the nodes whose bits in
  /// `presence` are clear.
  explicit Graph(const BitPlane& edges, const BitPlane* presence = nullptr, bool twisted = false);
  /// A table of edges, each given by its two nodes; its place in the list is its id.
  Graph(Node nodes, std::span<const std::array<Node, 2>> edges);

  /// Throws if a maze of so many cells is too large to analyze.
  static void check_size(std::uint64_t cells);

  /// Absent nodes included.
  Node size() const { return static_cast<Node>(sides_.size()); }
  bool has(Node node) const { return sides_[node] != kAbsent; }

  unsigned degree(Node node) const {
    return is_table() ? first_step_[node + 1] - first_step_[node]
                      : kDegrees[sides_[node] & kOpenSides];
  }

  /// Calls `visit(step)` for each way out: those through a cell's sides clockwise, then the others.
  template <typename Visit>
  void for_each_step(Node node, Visit&& visit) const {
    if (is_table()) {
      for (std::uint32_t i = first_step_[node]; i < first_step_[node + 1]; ++i) visit(steps_[i]);
      return;
    }
    const unsigned sides = sides_[node];
    for (unsigned open = sides & kOpenSides; open != 0; open &= open - 1) {
      const int side = std::countr_zero(open);
      const Node to = along(node, way_through(sides, side));
      const Node owner = side == North || side == West ? to : node;
      visit(Step{to, 2 * owner + (side == North || side == South ? 1 : 0)});
    }
  }

  bool is_table() const { return !first_step_.empty(); }

  // For analyses that work on a lattice's bytes themselves.
  static constexpr unsigned kOpenSides = 0xf;
  /// Only sides that are open have seam bits, so no node that is present looks like this.
  static constexpr std::uint8_t kAbsent = 0xf0;
  std::span<const std::uint8_t> sides() const { return sides_; }
  /// A *way* is a side, plus 4 if the step through it crosses a seam: east is 1, or 5 on the right
  /// edge of a torus. `sides` is the node's byte.
  static constexpr unsigned way_through(unsigned sides, int side) {
    return side + ((sides >> side >> 2) & 4);
  }
  Node along(Node node, unsigned way) const { return (node ^ mirrors_[way]) + offsets_[way]; }

 private:
  static constexpr std::array<std::uint8_t, 16> kDegrees{0, 1, 1, 2, 1, 2, 2, 3,
                                                         1, 2, 2, 3, 2, 3, 3, 4};

  void build_lattice(const BitPlane& edges, const BitPlane* presence, bool twisted);
  void build_table(const Maze& maze);

  std::vector<std::uint8_t> sides_;
  /// For each way, what to add to a node, and what to XOR it with first. Offsets wrap round, as
  /// unsigned numbers do. A twisted seam leads from a node to `size - 1 - node`, which is its
  /// complement plus the size.
  std::array<Node, 8> offsets_{};
  std::array<Node, 8> mirrors_{};

  std::vector<std::uint32_t> first_step_;
  std::vector<Step> steps_;
};

enum class WallSet : std::uint8_t { All, ThatCanOpen };

/// The cells, joined where a wall parts them.
Graph walls_between_cells(const Maze& maze, WallSet set = WallSet::All);

}  // namespace mizmaze
