#include "census/dish.hpp"

#include <algorithm>
#include <bit>

#include <array>
#include <utility>
#include "automaton/life_kernels.hpp"

namespace mizmaze {
namespace {

/// Visits the set bits as one range, or as several where wide gaps lie between them.
template <typename Visit>
void for_each_bunch(Word bits, const Visit& visit) {
  while (bits != 0) {
    // Each bit spreads over the next 31, which closes all narrower gaps.
    Word spread = bits;
    for (int shift = 1; shift <= 16; shift *= 2) spread |= spread << shift;
    const Word later = spread & (spread + (spread & (0 - spread)));
    visit(std::countr_zero(bits), static_cast<int>(std::bit_width(bits & ~later)));
    bits &= later;
  }
}

}  // namespace

Dish::Dish(const Rule& rule)
    : stepper_(life_stencil(rule), 1, kRows),
      words_(std::size_t{kStrips} * kRows),
      used_(kStrips, {0, kRows, 0}) {}

void Dish::start(std::span<const Word> rows) {
  for (int strip = 0; strip < kStrips; ++strip) {
    Span& used = used_[strip];
    if (used.top < used.bottom)
      std::fill(rows_of(strip) + used.top, rows_of(strip) + used.bottom, 0);
    used = {strip, kRows, 0};
  }
  awake_.clear();
  has_spilled_ = false;
  work_ = 0;
  constexpr int kLeft = (kWidth - 16) / 2;
  const Span soup{kStrips / 2, kRows / 2, kRows / 2 + static_cast<int>(rows.size())};
  std::ranges::transform(rows, rows_of(soup.strip) + soup.top,
                         [](Word row) { return row << kLeft; });
  wake(soup);
  merge_awake();
}

Dish::Changes Dish::run_and_count() {
  Changes changes;
  run(&changes);
  return changes;
}

// All spans are worked out before any is stored, since they read each other's old rows.
void Dish::run(Changes* changes) {
  std::swap(running_, awake_);
  awake_.clear();
  std::size_t rows = 0;
  for (const Span span : running_) rows += span.bottom - span.top;
  if (rows > next_rows_.size()) next_rows_.resize(2 * rows);
  work_ += rows;
  Word* next = next_rows_.data();
  for (const Span span : running_) {
    work_out(span, next);
    next += span.bottom - span.top;
  }
  next = next_rows_.data();
  for (const Span span : running_) {
    store(span, next, changes);
    next += span.bottom - span.top;
  }
  merge_awake();
}

void Dish::work_out(Span span, Word* next) {
  const Word* own = rows_of(span.strip) + span.top - kRound;
  const int count = span.bottom - span.top;
  Word* column = stepper_.rows(0);
  for (int y = 0; y < count + 2 * kRound; ++y)
    column[y] = own[y - kRows] >> (kWidth - kRound) | own[y] << kRound |
                own[y + kRows] << (kWidth + kRound);
  stepper_.run(count + 2 * kRound, kRound);
  for (int y = 0; y < count; ++y) next[y] = column[y] << kRound >> (2 * kRound);
}

void Dish::store(Span span, const Word* next, Changes* changes) {
  constexpr Word kLeftEdge = (Word{1} << kRound) - 1;
  constexpr Word kRightEdge = kLeftEdge << (kWidth - kRound);
  // A bit for each of some rows: whether it changed at all, near the left, and near the right.
  constexpr int kRowsAtOnce = kWordBits;
  Word* rows = rows_of(span.strip);
  for (int top = span.top; top < span.bottom; top += kRowsAtOnce) {
    std::array<Word, 3> changed_rows{};
    const int count = std::min(kRowsAtOnce, span.bottom - top);
    for (int y = count - 1; y >= 0; --y) {
      const Word row = next[top - span.top + y];
      const Word changed = row ^ std::exchange(rows[top + y], row);
      changed_rows[0] = 2 * changed_rows[0] + static_cast<Word>((changed & kLeftEdge) != 0);
      changed_rows[1] = 2 * changed_rows[1] + static_cast<Word>(changed != 0);
      changed_rows[2] = 2 * changed_rows[2] + static_cast<Word>((changed & kRightEdge) != 0);
      if (changes == nullptr || changed == 0) continue;
      changes->births += std::popcount(changed & row);
      changes->deaths += std::popcount(changed & ~row);
    }
    for (int side = 0; side < 3; ++side) {
      for_each_bunch(changed_rows[side], [&](int first, int end) {
        wake({span.strip + side - 1, top + first, top + end});
      });
    }
  }
}

void Dish::wake(Span changed) {
  const Span near{changed.strip, changed.top - kRound, changed.bottom + kRound};
  has_spilled_ |= near.strip < 1 || near.strip >= kStrips - 1 || near.top < kRound ||
                  near.bottom > kRows - kRound;
  Span& used = used_[near.strip];
  used = {near.strip, std::min(used.top, changed.top), std::max(used.bottom, changed.bottom)};
  awake_.push_back(near);
}

// Spans that nearly touch are quicker as one, for each has its margins.
void Dish::merge_awake() {
  std::ranges::sort(awake_, {}, [](Span span) { return span.strip * kRows + span.top; });
  std::size_t count = 0;
  for (const Span span : awake_) {
    Span* last = count == 0 ? nullptr : &awake_[count - 1];
    if (last != nullptr && last->strip == span.strip && span.top <= last->bottom + 2 * kRound) {
      last->bottom = std::max(last->bottom, span.bottom);
    } else {
      awake_[count++] = span;
    }
  }
  awake_.resize(count);
}

LiveCells Dish::cells() const {
  LiveCells all;
  for (const Span used : used_) {
    for (int y = used.top; y < used.bottom; ++y) {
      for (Word row = rows_of(used.strip)[y]; row != 0; row &= row - 1)
        all.push_back({y, used.strip * kWidth + std::countr_zero(row)});
    }
  }
  std::ranges::sort(all);
  return all;
}

}  // namespace mizmaze
