#include "automaton/life_kernels.hpp"

#include <algorithm>
#include <bit>
#include <cstddef>
#include <functional>
#include <utility>

#include "automaton/decision_diagram.hpp"
#include "automaton/folded_kernels.hpp"
#include "automaton/larger_kernel.hpp"
#include "automaton/rule_definition.hpp"
#include "automaton/rule_table.hpp"
#include "base/simd.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "automaton/life_kernels.cpp"
#include <hwy/foreach_target.h>

#include <hwy/highway.h>

#include "automaton/counting-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace mizmaze::HWY_NAMESPACE {
namespace {

/// Any birth and survival sets.
class PolynomialRule {
 public:
  explicit PolynomialRule(const NeighborCounts& rule) {
    const unsigned birth = polynomial_of(rule.birth);
    const unsigned survival = polynomial_of(rule.survival);
    for (std::size_t term = 0; term < kTerms; ++term) {
      if_dead_[term] = broadcast(((birth >> term) & 1) != 0);
      flip_if_alive_[term] = broadcast((((birth ^ survival) >> term) & 1) != 0);
    }
  }

  HWY_INLINE Bits operator()(const RowSums& above, const RowSums& middle,
                             const RowSums& below) const {
    const Count<4> count = add(above.three, below.three, middle.sides);
    const Coefficients coefficients{*this, middle.center};
    // A count of eight has no other digit set, so its term has no other factor.
    return hn::Xor(sum_terms<0, 3>(count, coefficients), hn::And(count.digit[3], coefficients(8)));
  }

 private:
  static constexpr std::size_t kTerms = 9;

  struct Coefficients {
    const PolynomialRule& rule;
    Bits alive;

    HWY_INLINE Bits operator()(std::size_t term) const {
      return hn::Xor(rule.if_dead_[term], hn::And(alive, rule.flip_if_alive_[term]));
    }
  };

  Bits if_dead_[kTerms];
  Bits flip_if_alive_[kTerms];
};

template <typename Rule>
struct TwoStateRows {
  Rule rule;

  HWY_INLINE void operator()(Word* rows) const {
    store(apply_in_column(load(rows), load_anywhere(rows + 1), load_anywhere(rows + 2), rule),
          rows);
  }
};

/// Whether one or two neighbors are set.
struct OneOrTwo {
  HWY_INLINE Bits operator()(const RowSums& above, const RowSums& middle,
                             const RowSums& below) const {
    const Count<2> ones =
        add_bits(above.three.digit[0], below.three.digit[0], middle.sides.digit[0]);
    const Count<2> twos =
        add_bits(above.three.digit[1], below.three.digit[1], middle.sides.digit[1]);
    const Count<2> terms = add_bits(ones.digit[0], ones.digit[1], twos.digit[0]);
    return hn::AndNot(hn::Or(terms.digit[1], twos.digit[1]), terms.digit[0]);
  }
};

/// `states/wireworld.cpp` says what the states are.
struct WireWorldRows {
  std::size_t plane_stride;

  HWY_INLINE Bits heads(const Word* row) const {
    return hn::AndNot(load_anywhere(row + plane_stride), load_anywhere(row));
  }

  HWY_INLINE void operator()(Word* rows) const {
    const Bits low = load_anywhere(rows + 1);
    const Bits high = load_anywhere(rows + plane_stride + 1);
    const Bits is_stirred =
        apply_in_column(heads(rows), hn::AndNot(high, low), heads(rows + 2), OneOrTwo());
    store(high, rows);
    store(hn::AndNot(hn::And(hn::And(low, high), is_stirred), hn::Or(low, high)),
          rows + plane_stride);
  }
};

/// The cells whose state is 2 or more.
HWY_INLINE Bits load_dying(const Word* at, std::size_t planes, std::size_t plane_stride) {
  Bits dying = load(at + plane_stride);
  for (std::size_t plane = 2; plane < planes; ++plane) {
    dying = hn::Or(dying, load(at + plane * plane_stride));
  }
  return dying;
}

}  // namespace

/// Copies the cells in state 1 to the target's second plane, with a row to spare on either side.
void extract_living(Block block, unsigned states) {
  const std::size_t planes = std::bit_width(states - 1);
  const Word* source = block.source - block.stride;
  Word* living = block.target + block.plane_stride - block.stride;
  for (std::size_t y = 0; y < block.rows + 2; ++y) {
    for (std::size_t x = 0; x < block.words; x += kVectorWords) {
      const std::size_t at = y * block.stride + x;
      const Bits dying = load_dying(source + at, planes, block.plane_stride);
      store(hn::AndNot(dying, load(source + at)), living + at);
    }
  }
}

/// Adds one to the state of each cell that is dying, or that the two-state verdict in the target's
/// first plane would change. The last state rolls over to 0.
void advance_states(Block block, unsigned states) {
  const unsigned last_state = states - 1;
  const std::size_t planes = std::bit_width(last_state);
  for (std::size_t y = 0; y < block.rows; ++y) {
    for (std::size_t x = 0; x < block.words; x += kVectorWords) {
      const Word* source = block.source + y * block.stride + x;
      Word* target = block.target + y * block.stride + x;
      // No state is above the last, so a state with all the set bits of the last is the last.
      Bits is_last = broadcast(true);
      for (unsigned digits = last_state; digits != 0; digits &= digits - 1) {
        is_last = hn::And(is_last, load(source + std::countr_zero(digits) * block.plane_stride));
      }
      Bits carry = hn::Or(load_dying(source, planes, block.plane_stride),
                          hn::Xor(load(source), load(target)));
      for (std::size_t plane = 0; plane < planes; ++plane) {
        const Count<2> sum = add_bits(load(source + plane * block.plane_stride), carry);
        store(hn::AndNot(is_last, sum.digit[0]), target + plane * block.plane_stride);
        carry = sum.digit[1];
      }
    }
  }
}

void step_conway(const Block& block) {
  sweep_3x3(block, ConwayRule());
}

void step_life_like(const Block& block, const NeighborCounts& counts) {
  sweep_3x3(block, PolynomialRule(counts));
}

void run_conway_column(const Column& column) {
  sweep_column(column, TwoStateRows<ConwayRule>{});
}

void run_life_like_column(const Column& column, const NeighborCounts& counts) {
  sweep_column(column, TwoStateRows<PolynomialRule>{PolynomialRule(counts)});
}

void run_wireworld_column(const Column& column) {
  sweep_column(column, WireWorldRows{column.plane_stride});
}

/// Runs the diagram's program on whole vectors of cells. Each choice is made for several rows at
/// once, which spreads the cost of decoding it and hides the wait for the slots that it reads.
void step_diagram(Block block, const DecisionDiagram& diagram) {
  constexpr std::size_t kRows = 4;
  Bits slots[DecisionDiagram::kMostSlots][kRows];
  for (Bits& bits : slots[DecisionDiagram::kDead]) bits = broadcast(false);
  for (Bits& bits : slots[DecisionDiagram::kAlive]) bits = broadcast(true);

  for (std::size_t top = 0; top < block.rows; top += kRows) {
    // Past the block's end, the last row is done again.
    const auto row_start = [&](std::size_t row) {
      return std::min(top + row, block.rows - 1) * block.stride;
    };
    for (std::size_t x = 0; x < block.words; x += kVectorWords) {
      for (std::size_t row = 0; row < kRows; ++row) {
        const Word* below = block.source + row_start(row) + block.stride + x;
        for (std::size_t up = 0; up < 3; ++up) {
          const Word* at = below - up * block.stride;
          slots[3 * up][row] = load_right<1>(at);
          slots[3 * up + 1][row] = load(at);
          slots[3 * up + 2][row] = load_left<1>(at);
        }
      }
      std::size_t slot = DecisionDiagram::kFirstChoice;
      for (const auto [cell, if_dead, if_alive] : diagram.choices) {
        for (std::size_t row = 0; row < kRows; ++row) {
          const Bits differs = hn::Xor(slots[if_dead][row], slots[if_alive][row]);
          slots[slot][row] = hn::Xor(slots[if_dead][row], hn::And(slots[cell][row], differs));
        }
        ++slot;
      }
      for (std::size_t row = 0; row < kRows; ++row) {
        store(slots[diagram.result][row], block.target + row_start(row) + x);
      }
    }
  }
}

}  // namespace mizmaze::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace mizmaze {

namespace {

using Step = std::function<void(const Block&)>;

/// The two-state kernel on the living cells, then a bit-sliced counter. The target's planes hold
/// what is passed between the stages.
Step generations_step(Step judge, unsigned states) {
  return [judge = std::move(judge), states](const Block& block) {
    MIZMAZE_KERNEL(extract_living)(block, states);
    Block living = block;
    living.source = block.target + block.plane_stride;
    judge(living);
    apply_verdict(block, states);
  };
}

}  // namespace

Stencil two_state_stencil(const Rule::Table& table) {
  static const Rule::Table kConway = Rule().table;
  if (table == kConway) {
    return {.step = [](const Block& block) { MIZMAZE_KERNEL(step_conway)(block); },
            .run_column = MIZMAZE_KERNEL(run_conway_column),
            .folded = folded_kernels(kConwayCounts)};
  }
  if (const std::optional<NeighborCounts> found = as_totalistic(table, Neighborhood::Moore)) {
    const NeighborCounts counts = *found;
    return {.step = [counts](const Block& block) { MIZMAZE_KERNEL(step_life_like)(block, counts); },
            .run_column =
                [counts](const Column& column) {
                  MIZMAZE_KERNEL(run_life_like_column)(column, counts);
                },
            .folded = folded_kernels(counts)};
  }
  return {.step = [diagram = DecisionDiagram(table)](const Block& block) {
    MIZMAZE_KERNEL(step_diagram)(block, diagram);
  }};
}

void run_wireworld(const Column& column) {
  MIZMAZE_KERNEL(run_wireworld_column)(column);
}

void apply_verdict(const Block& block, unsigned states) {
  MIZMAZE_KERNEL(advance_states)(block, states);
}

Stencil life_stencil(const Rule& rule) {
  const RuleDefinition* own = rule.definition.get();
  if (own != nullptr && (own->stencil.step || own->stencil.step_grid)) return own->stencil;
  if (rule.reach() > 1) {
    const LargerThanLife& larger = rule.larger_than_life.value();
    return larger_stencil(rule, {{larger.birth}, {larger.survival}});
  }
  Stencil stencil = two_state_stencil(table_of(rule));
  if (rule.states == 2) return stencil;
  return {.step = generations_step(std::move(stencil.step), rule.states)};
}

}  // namespace mizmaze
#endif
