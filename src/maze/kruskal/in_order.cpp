#include "base/disjoint_sets.hpp"
#include "base/work.hpp"
#include "grid/lattice.hpp"
#include "maze/kruskal/kruskal.hpp"
#include "maze/kruskal/ranked_edges.hpp"

namespace mizmaze {

void carve_kruskal_in_order(Maze& maze, Seed seed, std::uint64_t steps, const Context& context) {
  constexpr std::uint64_t kStepsBetweenReports = 1 << 16;
  const Grid& grid = maze.grid();
  std::vector<RankedEdge> edges;
  edges.reserve(2 * grid.cell_count());
  Lattice(grid).for_each_edge([&](EdgeId edge, CellId a, CellId b) {
    const CellPosition bit = edge_bit(edge, grid.width());
    edges.push_back({edge_rank(kruskal_weight(seed, bit.x, bit.y / 2, bit.y % 2), edge), a, b});
  });
  edges = sorted_by_rank(edges);

  DisjointSets sets(grid.cell_count());
  std::uint64_t fallen = 0;
  for (const RankedEdge& edge : edges) {
    if (fallen == steps) break;
    if (!sets.join(edge.a, edge.b)) continue;
    maze.set_open(ranked_edge(edge.rank));
    if (++fallen % kStepsBetweenReports == 0) report(context, "carving", fallen, steps);
  }
}

}  // namespace mizmaze
