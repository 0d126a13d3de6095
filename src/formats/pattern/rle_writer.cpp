#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <bit>
#include <charconv>
#include <cstddef>
#include <cstdint>
#include <string>

#include "automaton/word.hpp"
#include "base/big_numbers.hpp"
#include "formats/pattern/notes.hpp"
#include "formats/pattern/rle.hpp"
#include "formats/printer.hpp"
#include "formats/text_input.hpp"
#include "grid/pattern.hpp"
#include "grid/wrap.hpp"

namespace mizmaze {
namespace {

constexpr std::size_t kLineLength = 70;

/// Gathers runs into lines, and never breaks one.
class RunWriter {
 public:
  RunWriter(Sink& sink, unsigned states) : sink_(sink), has_two_states_(states == 2) {}

  void cells(std::uint32_t count, unsigned state) {
    if (row_ends_ > 0) put(row_ends_, '$');
    row_ends_ = 0;
    if (has_two_states_) {
      put(count, state == 0 ? 'b' : 'o');
    } else if (state == 0) {
      put(count, '.');
    } else {
      const unsigned series = (state - 1) / kRleStateLetters;
      const auto letter = static_cast<char>('A' + (state - 1) % kRleStateLetters);
      put(count, letter, series == 0 ? '\0' : static_cast<char>('p' + series - 1));
    }
  }

  /// Waits for more cells, so that empty rows merge, and those at the bottom are left out.
  void end_rows(std::uint32_t count) { row_ends_ += count; }

  void finish() {
    put(1, '!');
    break_line(length_);
  }

 private:
  void put(std::uint32_t count, char letter, char prefix = '\0') {
    const std::size_t start = length_;
    if (count > 1) {
      char* const digits = line_.data() + length_;
      length_ += std::to_chars(digits, line_.data() + line_.size(), count).ptr - digits;
    }
    if (prefix != '\0') line_[length_++] = prefix;
    line_[length_++] = letter;
    if (length_ > kLineLength) break_line(start);
  }

  void break_line(std::size_t at) {
    sink_.write({line_.data(), at});
    sink_.write("\n");
    std::copy(line_.data() + at, line_.data() + length_, line_.data());
    length_ -= at;
  }

  Sink& sink_;
  bool has_two_states_;
  std::uint32_t row_ends_ = 0;
  std::array<char, 2 * kLineLength> line_{};
  std::size_t length_ = 0;
};

/// A run ends where any plane differs from itself shifted by a cell, so the cost follows the number
/// of words and runs, not of cells. Dead cells at the right end are left out.
void write_row(const Cells& cells, std::uint32_t y, std::uint32_t left, RunWriter& runs) {
  const std::span<const BitPlane> planes = cells.planes();
  std::uint32_t start = left;
  unsigned state = 0;
  for (std::size_t i = 0; i < planes.front().words_per_row(); ++i) {
    Word changes = 0;
    for (const BitPlane& plane : planes) {
      const std::span<const Word> row = plane.row(y);
      const Word carry = i == 0 ? 0 : row[i - 1] >> (BitPlane::kWordBits - 1);
      changes |= row[i] ^ (row[i] << 1 | carry);
    }
    for (; changes != 0; changes &= changes - 1) {
      const auto x =
          static_cast<std::uint32_t>(i * BitPlane::kWordBits + std::countr_zero(changes));
      if (x > start) runs.cells(x - start, state);
      start = x;
      state = planes.size() == 1 ? state ^ 1 : cells.get(x, y);
    }
  }
  if (state != 0) runs.cells(cells.width() - start, state);
  runs.end_rows(1);
}

void write_scattered(std::span<const Streak> scattered, std::uint32_t left, RunWriter& runs) {
  std::uint32_t x = left;
  std::uint32_t y = scattered.front().y;
  for (const Streak& run : scattered) {
    if (run.y > y) x = left;
    runs.end_rows(run.y - y);
    if (run.x > x) runs.cells(run.x - x, 0);
    runs.cells(run.length, run.state);
    x = run.x + run.length;
    y = run.y;
  }
}

/// What is written, counted from the pattern's first cell: a whole grid, or the bounding box.
Bounds written_part(const Pattern& pattern) {
  if (!pattern.corner) return {.size = pattern.cells.size()};
  const Bounds box = narrowed(take_big_census(pattern).bounds).value();
  if (box.size.area() == 0) return {};
  return {{box.corner.x - pattern.corner->x, box.corner.y - pattern.corner->y}, box.size};
}

std::string grid_suffix(Size size, Wrap wrap) {
  if (wrap == Wrap::None) return fmt::format(":P{},{}", size.width, size.height);
  if (wrap == Wrap::TurnedKlein) return fmt::format(":K{}*,{}", size.width, size.height);
  const std::uint32_t height = joins_top_and_bottom(wrap) ? size.height : 0;
  if (is_twisted(wrap)) return fmt::format(":K{},{}*", size.width, height);
  return fmt::format(":T{},{}", size.width, height);
}

void write_runs(const Pattern& pattern, const Bounds& part, Sink& sink) {
  RunWriter runs(sink, pattern.cells.states());
  const auto left = static_cast<std::uint32_t>(part.corner.x);
  const auto top = static_cast<std::uint32_t>(part.corner.y);
  if (pattern.scattered.empty()) {
    for (std::uint32_t y = top; y < top + part.size.height; ++y)
      write_row(pattern.cells, y, left, runs);
  } else {
    write_scattered(pattern.scattered, left, runs);
  }
  runs.finish();
}

/// The pattern is no tree, and its first cell lies at `corner`.
void write_flat(const Pattern& pattern, const BigPosition& corner, const PatternNotes& notes,
                std::string_view comment, Sink& sink) {
  const bool bounded = !pattern.corner;
  const Cells& cells = pattern.cells;
  const Bounds part = written_part(pattern);

  // Golly looks for this line only at the very top.
  sink.write(fmt::format("#CXRLE Pos={},{} Gen={}\n", (corner.x + part.corner.x).to_string(),
                         (corner.y + part.corner.y).to_string(),
                         generation_of(pattern).to_string()));
  write_tagged_notes(notes, sink);
  write_long_comment(comment, sink);
  if (bounded && (pattern.wrap == Wrap::Ring || pattern.wrap == Wrap::Moebius)) {
    sink.write(fmt::format("{}{}\n", kRleRingComment, cells.height()));
  }
  sink.write(fmt::format("x = {}, y = {}, rule = {}\n", part.size.width, part.size.height,
                         rule_and_grid_text(pattern)));

  write_runs(pattern, part, sink);
}

void write_with_notes(const Pattern& pattern, const PatternNotes& notes, std::string_view comment,
                      Sink& sink) {
  if (!pattern.tree) {
    const Position corner = pattern.corner.value_or(centered_corner(pattern.cells.size()));
    return write_flat(pattern, {corner.x, corner.y}, notes, comment, sink);
  }
  const Pattern flat = flattened_at_origin(pattern);
  const BigCensus census = take_big_census(pattern);
  if (flat.tree) {
    throw bad_input(
        "the pattern has {} cells in a box of {}x{}, too many or too far apart for RLE\nwrite mc, "
        "or pick a window with --view",
        with_commas(census.population), census.bounds.width.to_string(),
        census.bounds.height.to_string());
  }
  write_flat(flat, extent_of(pattern).corner, notes, comment, sink);
}

}  // namespace

std::string rule_and_grid_text(const Pattern& pattern) {
  return pattern.rule.to_string() +
         (pattern.corner ? "" : grid_suffix(pattern.cells.size(), pattern.wrap));
}

void write_rle(const Pattern& pattern, std::string_view comment, Sink& sink) {
  write_with_notes(pattern, pattern.notes, comment, sink);
  sink.write(pattern.rule.file_text());
}

void write_rle_cells(const Pattern& pattern, Sink& sink) {
  write_with_notes(pattern, {}, "", sink);
}

}  // namespace mizmaze
