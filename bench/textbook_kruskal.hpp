#pragma once

#include <cstdint>
#include <vector>

namespace mizmaze::bench {

/// Kruskal's maze as a careful programmer would write it: one shuffle of 32-bit edges,
/// then union by size with path halving. In each cell of the result, bit 0
/// is a passage east and bit 1 a passage south.
std::vector<std::uint8_t> textbook_kruskal(std::uint32_t side, std::uint64_t seed);

}  // namespace mizmaze::bench
