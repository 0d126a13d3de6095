#pragma once

#include <array>
#include <bitset>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <vector>

#include "automaton/states/cell_rule.hpp"
#include "mizmaze/cells.hpp"

namespace mizmaze {

using StateSet = std::bitset<Cells::kMostStates>;

struct Transition {
  /// For each cell, the place in `TransitionList::sets` of the states that it may have.
  std::array<std::uint32_t, 9> inputs{};
  std::uint8_t outcome = 0;
};

/// A rule's table with its variables and symmetries spelled out. The first match wins, and with
/// none a cell stays as it is.
struct TransitionList {
  unsigned states = 0;
  /// By `CellRule::offset`. The first is the cell itself.
  std::vector<std::ptrdiff_t> cells;
  std::vector<StateSet> sets;
  std::vector<Transition> transitions;
};

/// A decision tree, unless building that takes more than `patience` tests of a transition. Then it
/// is a search through the list, which is slower for each cell.
std::shared_ptr<const CellRule> cell_rule_of(const TransitionList& list,
                                             std::size_t patience = 20'000'000);

}  // namespace mizmaze
