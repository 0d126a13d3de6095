#include "base/disjoint_sets.hpp"
#include "grid/topology.hpp"
#include "maze/kruskal/kruskal.hpp"
#include "maze/kruskal/ranked_edges.hpp"

namespace mizmaze {

void carve_kruskal_in_order(const Maze& allowed, Seed seed, Carver& carver) {
  const Grid& grid = allowed.grid();
  std::vector<RankedEdge> edges;
  edges.reserve(allowed.passages().count());
  for_each_edge(grid, [&](EdgeId edge, CellId a, CellId b) {
    const CellPosition bit = edge_bit(grid, edge);
    if (!allowed.passages().get(bit.x, bit.y)) return;
    edges.push_back({edge_rank(noise(row_key(seed, bit.y), bit.x), edge), a, b});
  });

  DisjointSets sets(grid.cell_count());
  for (const RankedEdge& edge : sorted_by_rank(edges)) {
    if (sets.join(edge.a, edge.b)) carver.open(ranked_edge(edge.rank));
  }
}

}  // namespace mizmaze
