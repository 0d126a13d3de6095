#include <algorithm>
#include <array>
#include <bit>
#include <limits>
#include <span>

#include "grid/topology.hpp"
#include "maze/kruskal/kruskal.hpp"
#include "maze/kruskal/ranked_edges.hpp"
#include "maze/kruskal/shallow_sets.hpp"

namespace mizmaze {
namespace {

std::uint32_t biased(std::uint32_t weight, EdgeId edge, const Bias& bias) {
  const std::uint64_t least_favor = std::min(bias.horizontal(), bias.vertical());
  return static_cast<std::uint32_t>(weight * least_favor / bias.weight(edge));
}

std::vector<RankedEdge> ranked_table_edges(const Maze& allowed, Seed seed, const Bias& bias) {
  const std::uint64_t key = row_key(seed, 0);
  std::vector<RankedEdge> edges;
  edges.reserve(allowed.passages().count());
  for_each_edge(allowed.grid(), [&](EdgeId edge, CellId a, CellId b) {
    if (!allowed.is_open(edge)) return;
    const std::uint32_t weight = noise(key, static_cast<std::uint32_t>(edge));
    edges.push_back({edge_rank(biased(weight, edge, bias), edge), a, b});
  });
  return edges;
}

/// A lattice's weights, laid out as its passages are. The border, and each edge that may not open,
/// is as heavy as can be.
class LatticeWeights {
 public:
  LatticeWeights(const BitPlane& allowed, Seed seed, const Bias& bias)
      : stride_(allowed.width() + 2), weights_((allowed.height() + 4) * stride_, kHeaviest) {
    const std::uint32_t width = allowed.width();
    for (std::uint32_t y = 0; y < allowed.height(); ++y) {
      const std::uint64_t key = row_key(seed, y);
      std::int32_t* const weights = row(y);
      for (std::uint32_t x = 0; x < width; ++x)
        weights[x] = static_cast<std::int32_t>(noise(key, x));
      for (std::uint32_t x = 0; !bias.is_even() && x < width; ++x)
        weights[x] = static_cast<std::int32_t>(biased(weights[x], y % 2, bias));
      const std::span<const BitPlane::Word> words = allowed.row(y);
      for (std::size_t i = 0; i < words.size(); ++i) {
        BitPlane::Word barred = ~words[i];
        if (i + 1 == words.size()) barred &= allowed.last_word_mask();
        for (; barred != 0; barred &= barred - 1)
          weights[i * BitPlane::kWordBits + std::countr_zero(barred)] = kHeaviest;
      }
    }
  }

  std::int32_t* row(std::uint32_t y) { return &weights_[(y + 2) * stride_ + 1]; }

  /// Sets 0 for each edge of a row that is the heaviest of the four round a post, and else 1. The
  /// heaviest edge of a loop never opens, so this spares sorting over a third of all edges.
  void sift(std::uint32_t y, std::span<std::uint32_t> may_fall) {
    const auto down = static_cast<std::ptrdiff_t>(stride_);
    using Offsets = std::array<std::ptrdiff_t, 6>;
    const Offsets others = y % 2 == kEastEdge
                               ? Offsets{down, down + 1, 2 * down, -down, 1 - down, -2 * down}
                               : Offsets{-down, down, 1, -down - 1, down - 1, -1};
    const std::int32_t* weight = row(y);
    for (std::uint32_t& result : may_fall) {
      const auto under = [&](std::size_t i) {
        return static_cast<std::uint32_t>(*weight <= weight[others[i]]);
      };
      result = (under(0) | under(1) | under(2)) & (under(3) | under(4) | under(5));
      ++weight;
    }
  }

 private:
  static constexpr std::int32_t kHeaviest = std::numeric_limits<std::int32_t>::max();

  std::size_t stride_;
  std::vector<std::int32_t> weights_;
};

std::vector<RankedEdge> ranked_lattice_edges(const Maze& allowed, Seed seed, const Bias& bias) {
  const Grid& grid = allowed.grid();
  const BitPlane& bits = allowed.passages();
  const std::uint32_t width = bits.width();
  LatticeWeights weights(bits, seed, bias);
  std::vector<std::uint32_t> may_fall(width);
  std::vector<RankedEdge> edges(bits.count() + 1);
  RankedEdge* next = edges.data();
  for (std::uint32_t y = 0; y < bits.height(); ++y) {
    weights.sift(y, may_fall);
    const std::int32_t* const row = weights.row(y);
    const BitPlane::Word* const words = bits.row(y).data();
    const std::uint32_t step = y % 2 == kEastEdge ? 1 : width;
    for (std::uint32_t x = 0; x < width; ++x) {
      const CellId cell = y / 2 * width + x;
      *next = {edge_rank(row[x], 2 * EdgeId{cell} + y % 2), cell, cell + step};
      next += may_fall[x] & (words[x / BitPlane::kWordBits] >> (x % BitPlane::kWordBits));
    }
  }
  edges.resize(next - edges.data());
  if (grid.wrap() == Wrap::None) return edges;
  for (RankedEdge& edge : edges) edge.b = cells_of(grid, ranked_edge(edge.rank)).value()[1];
  return edges;
}

}  // namespace

void carve_kruskal_in_order(const Maze& allowed, Seed seed, const Bias& bias, Carver& carver) {
  const auto ranked_edges = allowed.grid().is_lattice() ? ranked_lattice_edges : ranked_table_edges;
  std::vector<RankedEdge> edges;
  {
    std::vector<std::uint32_t> counts;
    sort_by_rank(ranked_edges(allowed, seed, bias), edges, counts);
  }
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
