#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <memory>

#include <utility>
#include "automaton/rule_definition.hpp"
#include "automaton/word.hpp"

namespace mizmaze {

/// A 3x3 rule with any number of states, which is asked cell by cell.
class CellRule {
 public:
  /// Cells are bytes, and their rows lie this far apart.
  static constexpr std::ptrdiff_t kStride = 80;
  static constexpr std::ptrdiff_t offset(int dx, int dy) { return dy * kStride + dx; }

  CellRule() = default;
  CellRule(const CellRule&) = delete;
  CellRule& operator=(const CellRule&) = delete;
  virtual ~CellRule() = default;

  /// For each bit x of `which`, sets `next[x]` from the cells round `now[x]`.
  virtual void step(const std::uint8_t* now, std::uint8_t* next, Word which) const = 0;
};

/// For a rule that has `next_state(const std::uint8_t* cell)`.
template <typename Own>
class CellRuleOf final : public CellRule {
 public:
  explicit CellRuleOf(Own own) : own_(std::move(own)) {}

  void step(const std::uint8_t* now, std::uint8_t* __restrict next, Word which) const override {
    for (; which != 0; which &= which - 1) {
      const int x = std::countr_zero(which);
      next[x] = own_.next_state(now + x);
    }
  }

 private:
  Own own_;
};

template <typename Own>
std::shared_ptr<const CellRule> make_cell_rule(Own own) {
  return std::make_shared<CellRuleOf<Own>>(std::move(own));
}

/// The definition has a name and a place in `colors` for each state, and gets the rest.
Rule with_cell_rule(std::shared_ptr<const CellRule> by_cell, Neighborhood neighborhood,
                    RuleDefinition definition);

}  // namespace mizmaze
