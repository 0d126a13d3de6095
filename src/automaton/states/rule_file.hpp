#pragma once

#include <memory>
#include <string_view>

#include "automaton/states/cell_rule.hpp"
#include "automaton/states/rule_text.hpp"

namespace mizmaze {

// Golly's `.rule` files.

/// Whether a line starts with `@RULE`.
bool is_rule_file(std::string_view text);
Rule read_rule_file(const RuleText& file);

/// What a `@TABLE` or a `@TREE` defines.
struct Transitions {
  std::shared_ptr<const CellRule> by_cell;
  unsigned states = 0;
  Neighborhood neighborhood = Neighborhood::Moore;
};

Transitions read_rule_table(const RuleText& file, const RuleSection& section);
Transitions read_rule_tree(const RuleText& file, const RuleSection& section);

/// The parts of a line between any of these characters, and spaces.
std::vector<std::string_view> words_in(std::string_view line, std::string_view separators = {});

}  // namespace mizmaze
