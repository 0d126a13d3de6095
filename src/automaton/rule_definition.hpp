#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "automaton/stencil.hpp"
#include "mizmaze/color.hpp"
#include "mizmaze/rule.hpp"

namespace mizmaze {

class CellRule;

/// For each of the 16 blocks of 2x2 cells, the one that it becomes. The cells are the binary
/// digits in reading order, from the lowest.
using BlockOutcomes = std::array<std::uint8_t, 16>;

/// A rule that is more than a table of live and dead cells, or a range of counts.
struct RuleDefinition {
  /// Its canonical spelling.
  std::string name;
  /// `Rule::file_text`.
  std::string file_text;
  /// For each state, the color that the rule gives it. Empty if states only decay.
  std::vector<std::optional<Color>> colors;

  /// Left empty where the rule's own table serves, and for `blocks`.
  Stencil stencil;
  /// What the stencil asks, if it goes cell by cell.
  std::shared_ptr<const CellRule> by_cell;
  /// For a Margolus rule.
  std::optional<BlockOutcomes> blocks;

  /// Whether the odd states are alive, and follow the rule's table unless they touch state 6.
  bool marks_cells = false;
  /// For a turmite: the state of one that is about to set out. Otherwise 0.
  std::uint8_t first_ant = 0;
};

inline Rule with_definition(Rule rule, RuleDefinition definition) {
  rule.definition = std::make_shared<const RuleDefinition>(std::move(definition));
  return rule;
}

inline bool has_blocks(const Rule& rule) {
  return rule.definition && rule.definition->blocks;
}

/// Whether each cell's next state follows from the 3x3 cells round it, wherever and whenever.
inline bool is_three_by_three(const Rule& rule) {
  return rule.reach() == 1 && !has_blocks(rule) &&
         !(rule.definition && rule.definition->stencil.step_grid);
}

}  // namespace mizmaze
