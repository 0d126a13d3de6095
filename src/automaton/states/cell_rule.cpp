#include "automaton/states/cell_rule.hpp"

#include <algorithm>
#include <cstring>

#include "automaton/rule_table.hpp"
#include "automaton/states/wireworld.hpp"
#include "base/bit_bytes.hpp"
#include "grid/pattern.hpp"

namespace mizmaze {
namespace {

using ThreeRows = std::array<std::uint8_t, 3 * CellRule::kStride>;
/// Where the middle row's first cell lies in those.
constexpr std::ptrdiff_t kFirstCell = CellRule::kStride + 8;

/// The middle cell's next state, in a block that is numbered as in `Rule::Table`.
std::uint8_t next_state_in(const CellRule& rule, unsigned block) {
  ThreeRows rows{};
  for (int cell = 0; cell < 9; ++cell)
    rows[kFirstCell + CellRule::offset(1 - cell % 3, 1 - cell / 3)] = (block >> cell) & 1;
  std::uint8_t next = 0;
  rule.step(&rows[kFirstCell], &next, 1);
  return next;
}

/// Whether a cell is in any state but 0, after a block of states 0 and 1.
Rule::Table table_of_lowest_states(const CellRule& rule) {
  Rule::Table table;
  for (unsigned block = 0; block < kBlocks; ++block) table[block] = next_state_in(rule, block) != 0;
  return table;
}

/// Where only so many of the lowest planes have bits, nothing changes: 1 if that is true of states
/// 0 and 1, and 0 if only of empty space. Empty if even that changes.
std::optional<std::size_t> quiet_planes_of(const CellRule& rule) {
  if (next_state_in(rule, 0) != 0) return std::nullopt;
  for (unsigned block = 1; block < kBlocks; ++block) {
    if (next_state_in(rule, block) != ((block & kMiddleCell) != 0 ? 1 : 0)) return 0;
  }
  return 1;
}

/// Steps a block by turning each word into bytes, unless all is quiet round it.
class CellByCell {
 public:
  CellByCell(std::shared_ptr<const CellRule> rule, std::size_t planes,
             std::optional<std::size_t> quiet_planes)
      : rule_(std::move(rule)), planes_(planes), quiet_planes_(quiet_planes) {}

  void operator()(const Block& block) const {
    for (std::size_t y = 0; y < block.rows; ++y) {
      for (std::size_t x = 0; x < block.words; ++x) step_word(block, y * block.stride + x);
    }
  }

 private:
  Word cells_that_may_change(const Block& block, const Word* word) const {
    if (!quiet_planes_) return ~Word{0};
    std::array<Word, 3> stirring{};
    for (std::size_t plane = *quiet_planes_; plane < planes_; ++plane) {
      const Word* first = word + plane * block.plane_stride - block.stride - 1;
      for (std::size_t x = 0; x < 3; ++x)
        stirring[x] |= first[x] | first[block.stride + x] | first[2 * block.stride + x];
    }
    const auto [left, own, right] = stirring;
    return own | own << 1 | own >> 1 | left >> (kWordBits - 1) | right << (kWordBits - 1);
  }

  /// The eight cells from bit `first` of a word on.
  std::uint64_t eight_cells(const Block& block, const Word* word, int first) const {
    std::uint64_t bytes = 0;
    for (std::size_t plane = 0; plane < planes_; ++plane)
      bytes |= spread_to_bytes(word[plane * block.plane_stride] >> first) << plane;
    return bytes;
  }

  void step_word(const Block& block, std::size_t at) const {
    const Word* word = block.source + at;
    for (std::size_t plane = 0; plane < planes_; ++plane)
      block.target[at + plane * block.plane_stride] = word[plane * block.plane_stride];
    const Word which = cells_that_may_change(block, word);
    if (which == 0) return;

    ThreeRows now;
    const int first = std::countr_zero(which) / 8 * 8;
    const int end = kWordBits - std::countl_zero(which);
    for (int dy = -1; dy <= 1; ++dy) {
      const Word* row = word + dy * static_cast<std::ptrdiff_t>(block.stride);
      for (int x = first - 8; x <= end; x += 8) {
        const std::uint64_t bytes = eight_cells(block, row + (x >> 6), x & 63);
        std::memcpy(&now[kFirstCell + CellRule::offset(x, dy)], &bytes, sizeof bytes);
      }
    }
    std::array<std::uint8_t, kWordBits> next{};
    rule_->step(&now[kFirstCell], next.data(), which);
    for (std::size_t plane = 0; plane < planes_; ++plane) {
      Word& target = block.target[at + plane * block.plane_stride];
      target &= ~which;
      for (int x = first; x < end; x += 8) {
        std::uint64_t bytes = 0;
        std::memcpy(&bytes, &next[x], sizeof bytes);
        target |= gather_from_bytes(bytes >> plane) << x;
      }
    }
  }

  std::shared_ptr<const CellRule> rule_;
  std::size_t planes_;
  std::optional<std::size_t> quiet_planes_;
};

}  // namespace

Rule with_cell_rule(std::shared_ptr<const CellRule> by_cell, Neighborhood neighborhood,
                    RuleDefinition definition) {
  const Rule rule{.table = table_of_lowest_states(*by_cell),
                  .states = static_cast<unsigned>(definition.colors.size()),
                  .neighborhood = neighborhood};
  // Two states need no more than the table, whose kernels are far faster.
  if (rule.states == 4 && acts_like_wireworld(*by_cell)) {
    definition.stencil = wireworld().definition->stencil;
  } else if (rule.states > 2) {
    definition.stencil.step =
        CellByCell(by_cell, planes_for(rule.states), quiet_planes_of(*by_cell));
    definition.by_cell = std::move(by_cell);
  }
  return with_definition(rule, std::move(definition));
}

}  // namespace mizmaze
