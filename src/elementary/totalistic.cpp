#include "elementary/totalistic.hpp"

#include <algorithm>
#include <cstring>

#include <tuple>
#include <utility>
#include "base/big_numbers.hpp"
#include "base/bit_bytes.hpp"
#include "base/errors.hpp"
#include "base/limits.hpp"
#include "base/random.hpp"
#include "base/text.hpp"
#include "base/work.hpp"

namespace mizmaze {
namespace {

void paint_first_row(const ElementaryOptions& options, const BitPlane& start, std::uint8_t* row) {
  const unsigned colors = options.totalistic.value().colors;
  const bool is_random = options.start == ElementaryStart::Random;
  Random random(derive_seed(options.seed, Purpose::ElementaryStart, 1));
  for (std::uint32_t x = 0; x < start.width(); ++x) {
    const std::uint32_t color = is_random ? 1 + random.below(colors - 1) : 1;
    row[x] = start.get(x, 0) ? static_cast<std::uint8_t>(color) : 0;
  }
  if (options.start != ElementaryStart::Bits || options.digits.empty()) return;
  if (std::ranges::max(options.digits) >= colors)
    throw bad_input("--start: with {} colors, the highest digit is {}", colors, colors - 1);
  std::ranges::copy(options.digits, row + start.width() / 2 - options.digits.size() / 2);
}

/// Reads up to seven bytes past the row.
void store_row(const std::uint8_t* row, std::uint32_t y, Cells& cells) {
  for (std::size_t plane = 0; plane < cells.planes().size(); ++plane) {
    BitPlane& bits = cells.planes()[plane];
    for (std::size_t x = 0; x < bits.width(); x += 8) {
      std::uint64_t bytes = 0;
      std::memcpy(&bytes, row + x, sizeof bytes);
      bits.row(y)[x / BitPlane::kWordBits] |= gather_from_bytes(bytes >> plane)
                                              << (x % BitPlane::kWordBits);
    }
    bits.row(y).back() &= bits.last_word_mask();
  }
}

}  // namespace

std::vector<std::uint8_t> outcomes_of(const TotalisticRule& rule) {
  if (rule.colors < 2 || rule.colors > TotalisticRule::kMostColors)
    throw bad_input("--colors must be from 2 to {}", TotalisticRule::kMostColors);
  std::vector<std::uint8_t> outcomes;
  BigInt rest = rule.code;
  BigInt codes = 1;
  for (unsigned sum = 0; sum <= 3 * (rule.colors - 1); ++sum, rest = rest / rule.colors) {
    outcomes.push_back(static_cast<std::uint8_t>(clamped(rest % rule.colors, 0, rule.colors)));
    if (codes <= rule.code) codes = codes * rule.colors;
  }
  if (rule.code < 0 || rest != 0)
    throw bad_input("--rule: with {} colors, the codes go from 0 to {}", rule.colors,
                    with_commas(codes - 1));
  return outcomes;
}

Cells totalistic_history(const ElementaryOptions& options, const BitPlane& start,
                         const Context& context) {
  const TotalisticRule& rule = options.totalistic.value();
  const std::vector<std::uint8_t> outcomes = outcomes_of(rule);
  const auto [width, height] = options.size;
  const bool is_endless = options.wrap == Wrap::Endless;
  if (is_endless && height > limits::kEndlessColoredRows) {
    throw bad_input("--size: with --colors, an endless line has at most {} rows; use --wrap ring",
                    with_commas(limits::kEndlessColoredRows));
  }
  // No cell that lies further out is both reached by the start and able to reach the window.
  const std::size_t margin = 1 + (is_endless ? height / 2 : 0);
  std::vector<std::uint8_t> row(width + 2 * margin + sizeof(std::uint64_t));
  std::vector<std::uint8_t> next(row.size());
  const std::size_t last = width + 2 * margin - 1;
  paint_first_row(options, start, &row[margin]);
  Cells history(options.size, rule.colors);
  for (std::uint32_t y = 0; y < height; ++y) {
    report(context, "stepping", y, height);
    store_row(&row[margin], y, history);
    if (options.wrap == Wrap::Ring) std::tie(row[0], row[last]) = std::pair(row[last - 1], row[1]);
    for (std::size_t x = 1; x < last; ++x) next[x] = outcomes[row[x - 1] + row[x] + row[x + 1]];
    if (is_endless) next[0] = next[last] = outcomes[3 * std::size_t{row[0]}];
    std::swap(row, next);
  }
  return history;
}

}  // namespace mizmaze
