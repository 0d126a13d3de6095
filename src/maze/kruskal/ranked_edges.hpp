#pragma once

#include <cstdint>
#include <vector>

#include "maze/kruskal/kruskal.hpp"

namespace mizmaze {

/// An edge between two nodes of a union-find.
struct RankedEdge {
  EdgeRank rank;
  std::uint32_t a;
  std::uint32_t b;
};

/// Sorts by rank in linear time, given that the weights are spread smoothly. `counts` is scratch.
void sort_by_rank(const std::vector<RankedEdge>& edges, std::vector<RankedEdge>& sorted,
                  std::vector<std::uint32_t>& counts);

}  // namespace mizmaze
