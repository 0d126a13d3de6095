#include <algorithm>
#include <array>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "automaton/word.hpp"
#include "base/errors.hpp"
#include "base/limits.hpp"
#include "base/random.hpp"
#include "base/text.hpp"
#include "base/work.hpp"
#include "elementary/totalistic.hpp"
#include "grid/random_fill.hpp"
#include "mizmaze/make_elementary.hpp"

namespace mizmaze {
namespace {

constexpr std::uint32_t kTopBit = BitPlane::kWordBits - 1;

/// Looks up 64 cells at once in the rule's table, by a tree of multiplexers. Plain words are
/// enough: every row is new memory, and getting that takes longer than computing it.
class WordRule {
 public:
  explicit WordRule(std::uint8_t number) {
    for (std::size_t i = 0; i < table_.size(); ++i) table_[i] = Word{0} - ((number >> i) & 1);
  }

  /// Bit 0 of `before` and `after` are the cells on either side of the word.
  Word operator()(Word before, Word center, Word after) const {
    const Word left = (center << 1) | before;
    const Word right = (center >> 1) | (after << kTopBit);
    const auto by_right = [&](std::size_t i) { return choose(right, table_[i], table_[i + 1]); };
    return choose(left, choose(center, by_right(0), by_right(2)),
                  choose(center, by_right(4), by_right(6)));
  }

 private:
  static Word choose(Word selector, Word if_clear, Word if_set) {
    return if_clear ^ (selector & (if_clear ^ if_set));
  }

  std::array<Word, 8> table_{};
};

void write_next_row(BitPlane& history, std::uint32_t y, WordRule rule, bool is_ring) {
  const std::span<const Word> row = history.row(y);
  const std::span<Word> next = history.row(y + 1);
  const std::size_t last = row.size() - 1;
  const Word before_first = is_ring && history.get(history.width() - 1, y) ? 1 : 0;
  const Word after_last = is_ring && history.get(0, y) ? 1 : 0;
  const auto before = [&](std::size_t i) { return i == 0 ? before_first : row[i - 1] >> kTopBit; };

  for (std::size_t i = 0; i < last; ++i) next[i] = rule(before(i), row[i], row[i + 1]);
  // The cell after the last lies inside the last word, unless that is full.
  const std::uint32_t used_bits = history.width() % BitPlane::kWordBits;
  const Word tail = used_bits == 0 ? row[last] : row[last] | (after_last << used_bits);
  next[last] = rule(before(last), tail, after_last) & history.last_word_mask();
}

/// A line without ends, of which a window is kept. A change travels one cell a generation, so only
/// cells that the start has reached, and that can still reach the window, are worked out. All cells
/// that the start has not reached are alike, and follow the rule as one: the background.
class EndlessLine {
 public:
  EndlessLine(std::span<const Word> start, std::uint32_t steps)
      : steps_left_(steps),
        // No cell that is further out than half the steps meets both conditions.
        window_begin_(BitPlane::words_for(steps / 2) + kGuardWords),
        window_end_(window_begin_ + start.size()),
        begin_(window_begin_),
        end_(window_end_),
        words_(window_end_ + window_begin_),
        next_words_(words_.size()) {
    std::ranges::copy(start, &words_[window_begin_]);
  }

  void advance(WordRule rule) {
    --steps_left_;
    const std::size_t reach =
        std::min<std::size_t>(BitPlane::words_for(steps_left_), window_begin_ - kGuardWords);
    std::fill_n(&words_[begin_ - kGuardWords], kGuardWords, background_);
    std::fill_n(&words_[end_], kGuardWords, background_);
    begin_ = std::max(begin_ - 1, window_begin_ - reach);
    end_ = std::min(end_ + 1, window_end_ + reach);
    if (begin_ >= end_) begin_ = end_ = window_begin_;
    const Word* const row = words_.data();
    Word* const next = next_words_.data();
    for (std::size_t i = begin_, end = end_; i < end; ++i)
      next[i] = rule(row[i - 1] >> kTopBit, row[i], row[i + 1]);
    std::swap(words_, next_words_);
    background_ = rule(background_ & 1, background_, background_);
    while (begin_ < end_ && words_[begin_] == background_) ++begin_;
    while (begin_ < end_ && words_[end_ - 1] == background_) --end_;
  }

  void copy_window_to(BitPlane& history, std::uint32_t y) const {
    const std::span<Word> row = history.row(y);
    for (std::size_t i = window_begin_; i < window_end_; ++i)
      row[i - window_begin_] = i >= begin_ && i < end_ ? words_[i] : background_;
    row.back() &= history.last_word_mask();
  }

 private:
  /// A step works out one more word on either side, and reads one beyond that.
  static constexpr std::size_t kGuardWords = 2;

  std::uint32_t steps_left_;
  std::size_t window_begin_;
  std::size_t window_end_;
  /// Words outside this range count as background, whatever they hold.
  std::size_t begin_;
  std::size_t end_;
  std::vector<Word> words_;
  std::vector<Word> next_words_;
  Word background_ = 0;
};

void check_wrap(Wrap wrap, Size size) {
  if (wrap != Wrap::Endless && wrap != Wrap::None && wrap != Wrap::Ring)
    throw bad_input("--wrap: an elementary automaton is a single row; use endless, none or ring");
  if (wrap == Wrap::Endless && size.height > limits::kEndlessRows) {
    throw bad_input(
        "--size: {} rows of an endless line are too many; the limit is {}, or use --wrap ring",
        with_commas(size.height), with_commas(limits::kEndlessRows));
  }
}

BitPlane first_row(const ElementaryOptions& options, const Context& context) {
  const Size size{options.size.width, 1};
  if (options.start == ElementaryStart::Random) {
    const Seed seed = derive_seed(options.seed, Purpose::ElementaryStart);
    return random_fill(size, seed, options.fill, context);
  }
  std::vector<bool> bits = options.bits;
  if (options.totalistic && !options.digits.empty())
    bits.assign(options.digits.begin(), options.digits.end());
  if (options.start == ElementaryStart::Center) bits = {true};
  if (bits.empty()) throw bad_input("--start: there are no bits; give some, such as 1011");
  if (bits.size() > size.width) {
    throw bad_input("--start: {} bits do not fit in a width of {}; use a wider --size", bits.size(),
                    size.width);
  }
  BitPlane row(size);
  auto x = static_cast<std::uint32_t>(size.width / 2 - bits.size() / 2);
  for (const bool bit : bits) row.set(x++, 0, bit);
  return row;
}

}  // namespace

Elementary make_elementary(const ElementaryOptions& options, const Context& context) {
  constexpr std::uint32_t kRowsPerReport = 256;
  const Size size = limits::checked_size(options.size);
  check_wrap(options.wrap, size);
  const BitPlane start = first_row(options, context);
  if (options.totalistic)
    return {.cells = totalistic_history(options, start, context),
            .wrap = options.wrap,
            .totalistic = options.totalistic};
  BitPlane history(size);
  std::ranges::copy(start.row(0), history.row(0).begin());

  const WordRule rule(options.rule);
  std::optional<EndlessLine> line;
  if (options.wrap == Wrap::Endless) line.emplace(start.row(0), size.height - 1);
  for (std::uint32_t y = 0; y + 1 < size.height; ++y) {
    if (y % kRowsPerReport == 0) report(context, "stepping", y, size.height);
    if (line) {
      line->advance(rule);
      line->copy_window_to(history, y + 1);
    } else {
      write_next_row(history, y, rule, options.wrap == Wrap::Ring);
    }
  }
  return {.cells = Cells(std::move(history)), .rule = options.rule, .wrap = options.wrap};
}

}  // namespace mizmaze
