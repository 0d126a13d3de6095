#include <algorithm>
#include <numeric>

#include "grid/topology.hpp"
#include "maze/kruskal/kruskal.hpp"
#include "maze/kruskal/ranked_edges.hpp"

namespace mizmaze {
namespace {

/// Union-find for joins in random order, where a branch is mispredicted half the time. Joining by
/// size keeps the trees so shallow that a fixed climb nearly always reaches the root.
class ShallowSets {
 public:
  explicit ShallowSets(std::size_t count) : parent_(count), size_(count, 1) {
    std::iota(parent_.begin(), parent_.end(), 0);
  }

  /// Returns whether the two were apart.
  bool join(std::uint32_t a, std::uint32_t b) {
    a = find(a);
    b = find(b);
    const std::uint32_t swap = (a ^ b) & (0U - static_cast<std::uint32_t>(size_[a] < size_[b]));
    const std::uint32_t larger = a ^ swap;
    const std::uint32_t smaller = b ^ swap;
    parent_[smaller] = larger;
    size_[larger] += size_[smaller] * static_cast<std::uint32_t>(a != b);
    return a != b;
  }

 private:
  std::uint32_t find(std::uint32_t member) {
    std::uint32_t root = parent_[parent_[parent_[member]]];
    while (parent_[root] != root) root = parent_[root];
    parent_[member] = root;
    return root;
  }

  std::vector<std::uint32_t> parent_;
  std::vector<std::uint32_t> size_;
};

/// Goes by rows of bits, and asks the topology only at seams, since finding each edge's place by
/// division would take most of a small maze's time.
std::vector<RankedEdge> ranked_edges(const Maze& allowed, Seed seed, const Bias& bias) {
  const Grid& grid = allowed.grid();
  const BitPlane& bits = allowed.passages();
  const std::uint64_t least_favor = std::min(bias.horizontal(), bias.vertical());
  const bool is_lattice = grid.is_lattice();
  const std::uint32_t width = bits.width();
  std::vector<RankedEdge> edges(bits.count());
  auto next = edges.begin();
  for (std::uint32_t row = 0; row < bits.height(); ++row) {
    const std::uint64_t key = row_key(seed, row);
    const bool is_east = row % 2 == kEastEdge;
    const std::uint32_t south_inside = row + 1 < bits.height() ? width : 0;
    const std::uint32_t inside = is_east ? width - 1 : south_inside;
    for (std::uint32_t x = 0; x < width; ++x) {
      if (!bits.get(x, row)) continue;
      const CellId cell = row / 2 * width + x;
      const EdgeId edge = is_lattice ? 2 * EdgeId{cell} + row % 2 : x;
      std::uint32_t weight = noise(key, x);
      if (!bias.is_even())
        weight = static_cast<std::uint32_t>(weight * least_favor / bias.weight(edge));
      *next = {edge_rank(weight, edge), cell, cell + (is_east ? 1 : width)};
      if (!is_lattice || x >= inside) {
        const auto [a, b] = cells_of(grid, edge).value();
        *next = {next->rank, a, b};
      }
      ++next;
    }
  }
  return edges;
}

}  // namespace

void carve_kruskal_in_order(const Maze& allowed, Seed seed, const Bias& bias, Carver& carver) {
  std::vector<RankedEdge> edges = sorted_by_rank(ranked_edges(allowed, seed, bias));
  ShallowSets sets(allowed.grid().cell_count());
  // Whether a wall falls is as good as random, so those that do are gathered without a branch.
  std::size_t fallen = 0;
  for (std::size_t i = 0; i < edges.size(); ++i) {
    const RankedEdge edge = edges[i];
    edges[fallen] = edge;
    fallen += sets.join(edge.a, edge.b) ? 1 : 0;
    carver.spend();
  }
  edges.resize(fallen);
  if (carver.is_watched() || !allowed.grid().is_lattice()) {
    for (const RankedEdge& edge : edges) carver.open(ranked_edge(edge.rank));
    return;
  }
  const std::uint32_t width = allowed.grid().width();
  for (const RankedEdge& edge : edges) {
    const auto side = static_cast<std::uint32_t>(ranked_edge(edge.rank) % 2);
    carver.passages().set(edge.a % width, 2 * (edge.a / width) + side);
  }
  carver.count(fallen);
}

}  // namespace mizmaze
