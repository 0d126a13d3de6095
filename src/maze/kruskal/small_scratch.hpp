#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "maze/kruskal/shallow_sets.hpp"
#include "maze/kruskal/small_kruskal.hpp"
#include "maze/kruskal/tile_scratch.hpp"

namespace mizmaze {

struct SmallKruskalScratch {
  /// A whole vector may be written from any cell on.
  static constexpr std::size_t kCells = SmallKruskal::kMostCells + kTilePadding;

  /// A value for each cell, with room for a row before them and one after. The first stays 0.
  class Padded {
   public:
    std::int32_t* cells() { return &values_[kRow]; }

   private:
    static constexpr std::size_t kRow = SmallKruskal::kMostCells / 2 + kTilePadding;

    alignas(64) std::array<std::int32_t, kCells + 2 * kRow> values_{};
  };

  Padded east;
  Padded south;
  Padded step;
  /// The cells that the first round has joined, as trees.
  std::array<std::int32_t, kCells> parent{};
  /// By side and cell.
  std::array<std::array<std::uint8_t, kCells>, 2> is_open{};

  /// The edges that the first round leaves undecided.
  std::array<std::uint32_t, 2 * kCells> listed_costs{};
  std::array<std::uint32_t, 2 * kCells> listed_edges{};
  std::vector<RankedEdge> edges;
  std::vector<RankedEdge> sorted;
  std::vector<std::uint32_t> counts;
  ShallowSets sets{0};
};

}  // namespace mizmaze
