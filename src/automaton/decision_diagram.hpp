#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "mizmaze/rule.hpp"

namespace mizmaze {

/// Any 3x3 rule as a short program: a reduced, ordered binary decision diagram.
///
/// The program fills numbered slots. The first nine hold the block's cells, by their bit in the
/// table's index, and the next two hold 0 and 1. Each choice then fills one more.
struct DecisionDiagram {
  using Slot = std::uint8_t;

  static constexpr Slot kCells = 9;
  static constexpr Slot kDead = kCells;
  static constexpr Slot kAlive = kCells + 1;
  static constexpr Slot kFirstChoice = kCells + 2;
  /// From the top, the number of choices at most doubles with each cell. At the bottom, it is bound
  /// by the functions that exist of two cells, and of one.
  static constexpr std::size_t kMostSlots = kFirstChoice + (1 + 2 + 4 + 8 + 16 + 32 + 64) + 12 + 2;

  struct Choice {
    Slot cell;
    Slot if_dead;
    Slot if_alive;

    bool operator==(const Choice&) const = default;
  };

  explicit DecisionDiagram(const Rule::Table& table);

  std::vector<Choice> choices;
  Slot result;
};

}  // namespace mizmaze
