#pragma once

#include <cstdint>
#include <vector>

// Two generators as a careful programmer would write them, on flat arrays of bytes. The results are
// laid out as `textbook_kruskal`'s.

namespace mizmaze::bench {

/// With a stack of cells.
std::vector<std::uint8_t> textbook_backtracker(std::uint32_t side, std::uint64_t seed);
/// With a random root, and each cell's last exit to erase the loops.
std::vector<std::uint8_t> textbook_wilson(std::uint32_t side, std::uint64_t seed);

}  // namespace mizmaze::bench
