#include "automaton/states/margolus.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <vector>

#include "automaton/rule_notations.hpp"
#include "automaton/unrolled.hpp"
#include "automaton/word.hpp"
#include "base/errors.hpp"
#include "base/text.hpp"
#include "grid/window.hpp"

namespace mizmaze {
namespace {

/// The rule for what differs from empty space, which is alive in odd generations.
BlockOutcomes without_flash(const BlockOutcomes& outcomes, bool is_odd) {
  constexpr std::uint8_t kFull = 15;
  BlockOutcomes steady{};
  for (std::size_t block = 0; block <= kFull; ++block)
    steady[block] = is_odd ? outcomes[kFull ^ block] : kFull ^ outcomes[block];
  return steady;
}

/// Steps the 32 blocks of two words.
std::array<Word, 2> step_word_of_blocks(const BlockOutcomes& outcomes, Word upper, Word lower) {
  constexpr Word kLeftCells = 0x5555555555555555;
  const std::array cells{upper, upper >> 1, lower, lower >> 1};
  std::array<Word, 2> next{};
  for (std::size_t block = 0; block < outcomes.size(); ++block) {
    Word matches = kLeftCells;
    for (std::size_t cell = 0; cell < 4; ++cell)
      matches &= ((block >> cell) & 1) != 0 ? cells[cell] : ~cells[cell];
    next[0] |= matches * (outcomes[block] & 3U);
    next[1] |= matches * (outcomes[block] >> 2U);
  }
  return next;
}

/// The first block starts at column `left` and row `top`, each 0 or -1.
void step_blocks(const BlockOutcomes& outcomes, int left, int top, const GridStep& step) {
  BitPlane& to = step.to[0];
  const auto words = static_cast<std::int64_t>(to.words_per_row());
  const auto height = static_cast<int>(to.height());
  // With a word to spare before the row, and one after it.
  std::array<std::vector<Word>, 2> before{std::vector<Word>(words + 2),
                                          std::vector<Word>(words + 2)};
  std::array<std::vector<Word>, 2> after = before;
  for (int y = top; y < height; y += 2) {
    for (int dy = 0; dy < 2; ++dy) read_unrolled(step.from[0], step.wrap, -1, y + dy, before[dy]);
    for (std::int64_t word = 0; word <= words; ++word) {
      const std::int64_t x = (word + 1) * kWordBits + left;
      const auto next =
          step_word_of_blocks(outcomes, word_from(before[0], x), word_from(before[1], x));
      after[0][word] = next[0];
      after[1][word] = next[1];
    }
    for (int row = std::max(y, 0); row < std::min(y + 2, height); ++row) {
      for (std::int64_t word = 0; word < words; ++word)
        to.row(row)[word] = word_from(after[row - y], word * kWordBits - left);
      to.row(row).back() &= to.last_word_mask();
    }
  }
}

}  // namespace

Rule read_margolus_rule(std::string_view text) {
  std::string numbers(text.substr(text.starts_with("ms,d") ? 4 : 1));
  std::ranges::replace(numbers, ';', ',');
  const std::vector<std::string_view> parts = split(numbers, ',');
  BlockOutcomes outcomes{};
  for (std::size_t block = 0; block < outcomes.size(); ++block) {
    const auto outcome =
        parts.size() == outcomes.size() ? parse_unsigned(trim(parts[block])) : std::nullopt;
    if (!outcome || *outcome >= outcomes.size())
      throw bad_input("a Margolus rule is M and 16 numbers from 0 to 15, with commas between");
    outcomes[block] = static_cast<std::uint8_t>(*outcome);
  }
  Rule rule{.table = {}};
  rule.table[0] = outcomes.front() != 0;
  return with_definition(
      rule, {.name = fmt::format("M{}", fmt::join(outcomes, ",")), .blocks = outcomes});
}

void check_blocks_fit(Size size, Wrap wrap) {
  if (has_mirrored_seam(wrap))
    throw bad_input(
        "a Margolus rule cannot run across a mirrored seam; use --wrap torus, ring or none");
  if ((joins_left_and_right(wrap) && size.width % 2 != 0) ||
      (joins_top_and_bottom(wrap) && size.height % 2 != 0))
    throw bad_input("a Margolus rule needs an even --size, so that its blocks fit the seams");
}

Stencil margolus_stencil(const BlockOutcomes& outcomes, Position corner, bool starts_odd,
                         bool is_on_plane) {
  const auto step_grid = [=](const GridStep& step, const Context& /*context*/) {
    const bool is_odd = starts_odd != (step.number % 2 == 1);
    const BlockOutcomes now =
        is_on_plane && flashes(outcomes) ? without_flash(outcomes, is_odd) : outcomes;
    const auto first_block = [&](std::int64_t coordinate) {
      return (coordinate % 2 != 0) != is_odd ? -1 : 0;
    };
    step_blocks(now, first_block(corner.x), first_block(corner.y), step);
  };
  return {.step_grid = step_grid};
}

}  // namespace mizmaze
