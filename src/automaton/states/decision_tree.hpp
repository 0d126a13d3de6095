#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "automaton/states/cell_rule.hpp"

namespace mizmaze {

/// A rule that looks at its cells in a fixed order. Each node has an entry for each state: where
/// the next node starts, or for the last cell the outcome. Equal nodes are shared.
struct DecisionTree {
  /// By `CellRule::offset`: 3, 5, 7 or 9 of them.
  std::vector<std::ptrdiff_t> cells;
  std::vector<std::uint32_t> entries;
  std::uint32_t root = 0;
};

std::shared_ptr<const CellRule> cell_rule_of(DecisionTree tree);

}  // namespace mizmaze
