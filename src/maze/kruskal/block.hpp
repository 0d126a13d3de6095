#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include "base/disjoint_sets.hpp"
#include "grid/topology.hpp"
#include "maze/kruskal/kruskal.hpp"
#include "maze/kruskal/ranked_edges.hpp"

// Tiled Borůvka.
//
// A *block* is a rectangle of cells. It owns their east and south edges, so it also touches the
// column to its right and the row below it. Those two lines, its first row and its first column
// are its *terminals*: the only cells that have edges in other blocks too.
//
// A component without a terminal sees all of its edges, so its lightest one is in the tree
// whatever lies outside, and can be opened at once. What is left of a block is a short list of
// *links*: undecided edges between terminals' components. Blocks exchange nothing else. Sixteen of
// them merge into one whose outline alone is terminal, and so on up to the grid, which has none.

namespace mizmaze {

/// The side of the smallest blocks. A multiple of 64, so that no two blocks write to one word.
inline constexpr std::uint32_t kTileSide = 128;

struct CellBlock {
  CellPosition corner;
  Size size;
};

/// An undecided edge, and the terminals that its two cells are already joined to. Past a seam, x
/// is the grid's width or y its height.
struct Link {
  EdgeRank rank;
  CellPosition a;
  CellPosition b;
};

/// The memory in which one thread solves tiles.
struct TileScratch;

class TileSolver {
 public:
  TileSolver();
  TileSolver(const TileSolver&) = delete;
  TileSolver& operator=(const TileSolver&) = delete;
  ~TileSolver();

  /// Opens what can be decided inside a block of at most `kTileSide`, and appends its links.
  void solve(Maze& maze, const KruskalEdges& edges, const CellBlock& tile,
             std::vector<Link>& links);

 private:
  std::unique_ptr<TileScratch> scratch_;
};

/// Keeps its memory from one merge to the next, or the system would map it anew for each.
class alignas(64) Merger {
 public:
  /// The links from `first` on are those of all the parts of `block`, whose side is `part_side`.
  /// Opens those that can now be decided, and leaves the block's own in their place.
  void merge(Maze& maze, const CellBlock& block, std::uint32_t part_side, std::vector<Link>& links,
             std::size_t first);

 private:
  std::vector<CellPosition> positions_;
  std::vector<RankedEdge> edges_;
  std::vector<RankedEdge> sorted_;
  std::vector<std::uint32_t> counts_;
  DisjointSets joined_;
  DisjointSets linked_;
};

}  // namespace mizmaze
