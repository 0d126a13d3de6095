#include <algorithm>

#include "base/disjoint_sets.hpp"
#include "grid/topology.hpp"
#include "maze/kruskal/kruskal.hpp"
#include "maze/kruskal/ranked_edges.hpp"

namespace mizmaze {

void carve_kruskal_in_order(const Maze& allowed, Seed seed, const Bias& bias, Carver& carver) {
  const Grid& grid = allowed.grid();
  const std::uint32_t least_favor = std::min(bias.horizontal(), bias.vertical());
  std::vector<RankedEdge> edges;
  edges.reserve(allowed.passages().count());
  for_each_edge(grid, [&](EdgeId edge, CellId a, CellId b) {
    const CellPosition bit = edge_bit(grid, edge);
    if (!allowed.passages().get(bit.x, bit.y)) return;
    const std::uint64_t weight = noise(row_key(seed, bit.y), bit.x);
    const auto biased = static_cast<std::uint32_t>(weight * least_favor / bias.weight(edge));
    edges.push_back({edge_rank(biased, edge), a, b});
  });

  DisjointSets sets(grid.cell_count());
  for (const RankedEdge& edge : sorted_by_rank(edges)) {
    if (sets.join(edge.a, edge.b)) carver.open(ranked_edge(edge.rank));
  }
}

}  // namespace mizmaze
