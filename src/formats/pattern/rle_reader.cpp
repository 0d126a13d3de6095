#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <utility>

#include "base/big_numbers.hpp"
#include "base/limits.hpp"
#include "base/text.hpp"
#include "base/work.hpp"
#include "formats/pattern/rle.hpp"
#include "formats/pattern/rle_header.hpp"
#include "formats/text_input.hpp"
#include "grid/pattern.hpp"

// The cells are scanned twice: once to check and measure them before any memory is taken, and once
// to set them.

namespace mizmaze {
namespace {

class RunScanner {
 public:
  RunScanner(const TextInput& input, const RleHeader& header, const Rule& rule,
             const Context& context)
      : input_(input),
        body_(header.body),
        rule_(rule),
        has_marks_(header.has_marks()),
        context_(context) {}

  /// Empty at the final `!`, or at the end of the file.
  std::optional<Streak> next() {
    while (skip_filler() && body_[at_] != '!') {
      token_ = at_;
      const std::uint32_t count = read_count();
      if (body_[at_] == '$') {
        ++at_;
        x_ = 0;
        advance(y_, count);
        report(context_, "reading", at_, body_.size());
        continue;
      }
      const Streak run{x_, y_, count, static_cast<std::uint8_t>(read_state())};
      advance(x_, count);
      if (run.state != 0) return run;
    }
    return std::nullopt;
  }

 private:
  /// Skips spaces and comments, and returns whether anything follows.
  bool skip_filler() {
    for (; at_ < body_.size(); ++at_) {
      if (body_[at_] == '#' && starts_a_line()) {
        at_ = std::min(body_.find('\n', at_), body_.size() - 1);
      } else if (!is_space(body_[at_])) {
        return true;
      }
    }
    return false;
  }

  bool starts_a_line() const {
    const std::string_view before = body_.substr(0, at_);
    return trim(before.substr(before.rfind('\n') + 1)).empty();
  }

  /// Leaves the scanner on the letter or `$` that the count belongs to. As in Golly, 0 means 1.
  std::uint32_t read_count() {
    std::uint64_t count = 0;
    while (is_digit(body_[at_])) {
      count = 10 * count + (body_[at_++] - '0');
      if (count > limits::kPatternSide) throw too_large();
      if (!skip_filler() || body_[at_] == '!') {
        throw input_.error_at(token(), "this count has nothing to repeat; is the file cut short?");
      }
    }
    return std::max(static_cast<std::uint32_t>(count), 1U);
  }

  unsigned read_state() {
    const auto is_state_letter = [](char c) { return c >= 'A' && c <= 'X'; };
    const char letter = body_[at_++];
    if (letter == 'b' || letter == '.') return 0;
    if (letter == 'o') return 1;
    if (is_state_letter(letter)) return known_state(letter - 'A' + 1);
    if (letter >= 'p' && letter <= 'y') {
      // Old files mark some of their live cells with such letters alone.
      if (!skip_filler() || !is_state_letter(body_[at_])) return 1;
      return known_state((letter - 'p' + 1) * kRleStateLetters + (body_[at_++] - 'A' + 1));
    }
    const std::string_view stray = first_character(body_.substr(at_ - 1));
    throw input_.error_at(stray, "{} is not RLE; expected a count, 'b', 'o', '$' or '!'",
                          in_quotes(stray));
  }

  unsigned known_state(unsigned state) const {
    return checked_state(input_, token(), state, rule_, has_marks_);
  }

  void advance(std::uint32_t& coordinate, std::uint32_t count) const {
    if (count > limits::kPatternSide - coordinate) throw too_large();
    coordinate += count;
  }

  Error too_large() const {
    return input_.error_at(token(), "this run is too long; the limit is {} cells a side",
                           with_commas(limits::kPatternSide));
  }

  std::string_view token() const { return body_.substr(token_); }

  const TextInput& input_;
  std::string_view body_;
  const Rule& rule_;
  bool has_marks_;
  const Context& context_;
  std::size_t at_ = 0;
  std::size_t token_ = 0;
  std::uint32_t x_ = 0;
  std::uint32_t y_ = 0;
};

Bounds measure(RunScanner runs) {
  const std::optional<Streak> first = runs.next();
  if (!first) return {};
  std::uint32_t left = first->x;
  std::uint32_t right = 0;
  std::uint32_t bottom = 0;
  for (std::optional<Streak> run = first; run; run = runs.next()) {
    left = std::min(left, run->x);
    right = std::max(right, run->x + run->length);
    bottom = run->y + 1;
  }
  return {{left, first->y}, {right - left, bottom - first->y}};
}

/// The runs counted from `corner`; empty if they hold too many cells to keep as a list.
std::vector<Streak> list_runs(RunScanner runs, Position corner) {
  std::vector<Streak> streaks;
  std::uint64_t population = 0;
  while (const std::optional<Streak> run = runs.next()) {
    population += run->length;
    if (population > limits::kScatteredCells) return {};
    streaks.push_back({static_cast<std::uint32_t>(run->x - corner.x),
                       static_cast<std::uint32_t>(run->y - corner.y), run->length, run->state});
  }
  return streaks;
}

}  // namespace

Pattern read_rle(const TextInput& input, const Placement& placement, const Context& context) {
  const RleHeader header = read_rle_header(input);
  const Rule& rule = header.chosen_rule(input, placement);
  RunScanner runs(input, header, rule, context);
  const Bounds bounds = measure(runs);
  if (!suits_dense_cells(0, widened(bounds)) && header.is_for_plane(input, placement)) {
    Pattern pattern = header.place(input, placement, {bounds.corner, {1, 1}}).pattern;
    pattern.scattered = list_runs(runs, bounds.corner);
    if (!pattern.scattered.empty()) return header.moved_out(std::move(pattern));
  }
  PlacedGrid placed = header.place(input, placement, bounds);
  while (const std::optional<Streak> run = runs.next())
    set_run(placed.pattern.cells, placed.offset, *run);
  return header.moved_out(std::move(placed.pattern));
}

}  // namespace mizmaze
