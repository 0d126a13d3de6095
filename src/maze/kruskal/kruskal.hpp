#pragma once

#include <cstdint>

#include "base/random.hpp"
#include "maze/generators/carver.hpp"
#include "mizmaze/context.hpp"
#include "mizmaze/maze.hpp"

// Kruskal's maze is defined as the minimum spanning tree under these weights, with ties going to
// the lower edge id. Any method, tile size or thread count therefore gives the same maze.

namespace mizmaze {

/// The weight of the edge on `side` (`kEastEdge` or `kSouthEdge`) of the cell at x, y.
constexpr std::uint32_t kruskal_weight(Seed seed, std::uint32_t x, std::uint32_t y,
                                       std::uint32_t side) {
  return noise(row_key(seed, 2 * std::uint64_t{y} + side), x);
}

/// An edge's place in the order of all edges: its 31-bit weight, then its 33-bit id.
using EdgeRank = std::uint64_t;
inline constexpr int kEdgeIdBits = 33;

constexpr EdgeRank edge_rank(std::uint32_t weight, EdgeId edge) {
  return (EdgeRank{weight} << kEdgeIdBits) | edge;
}

constexpr EdgeId ranked_edge(EdgeRank rank) {
  return rank & ((EdgeId{1} << kEdgeIdBits) - 1);
}

struct KruskalEdges {
  Seed seed = 0;
  /// The edges that may open, laid out as in `Maze::passages`; null for all of them.
  const BitPlane* allowed = nullptr;
};

/// Carves the whole maze by tiled Borůvka: the fast way.
void carve_kruskal_tiled(Maze& maze, const KruskalEdges& edges, const Context& context);

/// Lets the walls fall one by one, lightest first, as the algorithm is taught. A bias makes the
/// edges that it favors lighter.
void carve_kruskal_in_order(const Maze& allowed, Seed seed, const Bias& bias, Carver& carver);

}  // namespace mizmaze
