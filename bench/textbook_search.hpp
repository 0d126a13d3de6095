#pragma once

#include <cstdint>
#include <vector>

namespace mizmaze::bench {

/// The steps on a tree's longest path, by two breadth-first searches. Each cell of the square has
/// bits 1, 2, 4 and 8 for its openings to the north, east, south and west.
std::int32_t textbook_longest_path(const std::vector<std::uint8_t>& openings, std::uint32_t side);

}  // namespace mizmaze::bench
