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

/// Sorts by rank in linear time, given that the weights are spread smoothly.
std::vector<RankedEdge> sorted_by_rank(const std::vector<RankedEdge>& edges);

}  // namespace mizmaze
