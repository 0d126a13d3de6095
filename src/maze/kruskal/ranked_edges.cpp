#include "maze/kruskal/ranked_edges.hpp"

#include <bit>
#include <numeric>

namespace mizmaze {

void sort_by_rank(const std::vector<RankedEdge>& edges, std::vector<RankedEdge>& sorted,
                  std::vector<std::uint32_t>& counts) {
  // With more buckets than edges, one counting sort leaves insertion sort little to do.
  const auto bucket_bits = static_cast<int>(std::bit_width(edges.size())) + 1;
  const auto bucket = [&](const RankedEdge& edge) { return edge.rank >> (64 - bucket_bits); };
  counts.assign((std::size_t{1} << bucket_bits) + 1, 0);
  for (const RankedEdge& edge : edges) ++counts[bucket(edge) + 1];
  std::partial_sum(counts.begin(), counts.end(), counts.begin());

  sorted.resize(edges.size());
  for (const RankedEdge& edge : edges) sorted[counts[bucket(edge)]++] = edge;
  for (std::size_t i = 1; i < sorted.size(); ++i) {
    const RankedEdge edge = sorted[i];
    std::size_t place = i;
    for (; place > 0 && sorted[place - 1].rank > edge.rank; --place) {
      sorted[place] = sorted[place - 1];
    }
    sorted[place] = edge;
  }
}

}  // namespace mizmaze
