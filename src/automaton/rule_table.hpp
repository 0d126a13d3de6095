#pragma once

#include <cstdint>
#include <optional>

#include "mizmaze/rule.hpp"

// A 3x3 block of cells is a number, as in `Rule::Table`.

namespace mizmaze {

inline constexpr unsigned kBlocks = 512;
inline constexpr unsigned kMiddleCell = 0b000'010'000;

/// The cells of a block that are the middle one's neighbors.
constexpr unsigned neighbor_cells(Neighborhood neighborhood) {
  if (neighborhood == Neighborhood::VonNeumann) return 0b010'101'010;
  if (neighborhood == Neighborhood::Hexagonal) return 0b110'101'011;
  return 0b111'101'111;
}

constexpr unsigned transposed(unsigned block) {
  unsigned result = 0;
  for (unsigned cell = 0; cell < 9; ++cell) {
    result |= ((block >> cell) & 1) << (cell % 3 * 3 + cell / 3);
  }
  return result;
}

constexpr unsigned upside_down(unsigned block) {
  return (block >> 6) | (block & 0070) | ((block & 0007) << 6);
}

/// Bit n stands for n live neighbors.
struct NeighborCounts {
  unsigned birth = 0;
  unsigned survival = 0;

  bool operator==(const NeighborCounts&) const = default;
};
inline constexpr NeighborCounts kConwayCounts{.birth = 1 << 3, .survival = 1 << 2 | 1 << 3};

/// The counts that make this table, if it depends on nothing else.
std::optional<NeighborCounts> as_totalistic(const Rule::Table& table, Neighborhood neighborhood);

/// The table of any valid rule whose reach is 1.
Rule::Table table_of(const Rule& rule);

/// How far the neighborhood of Larger than Life extends to either side, `dy` rows from its middle.
unsigned half_width(Neighborhood neighborhood, unsigned range, unsigned dy);

}  // namespace mizmaze
