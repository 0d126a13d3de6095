#include "automaton/larger_kernel.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "automaton/life_kernels.hpp"
#include "automaton/line_sums.hpp"
#include "automaton/unrolled.hpp"
#include "base/simd.hpp"
#include "base/work.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "automaton/larger_kernel.cpp"
#include <hwy/foreach_target.h>

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace mizmaze::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

using Word = BitPlane::Word;
using Sum = LineSums::Sum;
using SumTag = hn::CappedTag<Sum, 16>;
using Sums = hn::Vec<SumTag>;
constexpr std::size_t kLanes = hn::MaxLanes(SumTag());
constexpr std::size_t kWordBits = BitPlane::kWordBits;

/// For each byte of cells, how many are alive up to and including each of them.
constexpr auto kRunningCounts = [] {
  std::array<std::array<Sum, 8>, 256> counts{};
  for (unsigned byte = 0; byte < counts.size(); ++byte) {
    for (unsigned bit = 0; bit < 8; ++bit) counts[byte][bit] = std::popcount(byte % (2U << bit));
  }
  return counts;
}();

/// A bit for each lane whose count lies in the range.
HWY_INLINE Word within(Sums counts, Range<std::uint32_t> range) {
  // Below the range, the difference wraps to a huge number.
  const Sums above_least = hn::Sub(counts, hn::Set(SumTag(), range.least));
  const auto is_inside = hn::Lt(above_least, hn::Set(SumTag(), range.most - range.least + 1));
  std::uint8_t bytes[8] = {};
  hn::StoreMaskBits(SumTag(), is_inside, bytes);
  return bytes[0] | (Word{bytes[1]} << 8);
}

}  // namespace

void count_along_row(std::span<const Word> cells, Sum* counts) {
  const hn::CappedTag<Sum, 8> tag;
  Sum before = 0;
  for (const Word word : cells) {
    for (std::size_t bit = 0; bit < kWordBits; bit += 8, counts += 8) {
      const std::array<Sum, 8>& running = kRunningCounts[(word >> bit) & 0xff];
      for (std::size_t lane = 0; lane < 8; lane += hn::Lanes(tag)) {
        hn::StoreU(hn::Add(hn::Set(tag, before), hn::LoadU(tag, &running[lane])), tag,
                   counts + lane);
      }
      before += running.back();
    }
  }
}

void add_rows(const Sum* a, const Sum* b, std::span<Sum> sums) {
  for (std::size_t x = 0; x < sums.size(); x += kLanes) {
    hn::StoreU(hn::Add(hn::LoadU(SumTag(), a + x), hn::LoadU(SumTag(), b + x)), SumTag(), &sums[x]);
  }
}

/// Turns a row's living cells into those that are born or survive. The counts include the middle.
void judge_row(std::span<const LineSums::Difference> parts, const CountLists& lists,
               std::span<Word> cells) {
  constexpr std::size_t kVectors = kWordBits / kLanes;
  for (std::size_t word = 0; word < cells.size(); ++word) {
    Sums counts[kVectors];
    for (Sums& count : counts) count = hn::Zero(SumTag());
    for (const auto [plus, minus] : parts) {
      for (std::size_t vector = 0; vector < kVectors; ++vector) {
        const std::size_t x = word * kWordBits + vector * kLanes;
        const Sums part = hn::Sub(hn::LoadU(SumTag(), plus + x), hn::LoadU(SumTag(), minus + x));
        counts[vector] = hn::Add(counts[vector], part);
      }
    }
    const auto within_any = [&](std::span<const Range<std::uint32_t>> ranges) {
      Word found = 0;
      for (const Range<std::uint32_t> range : ranges) {
        for (std::size_t vector = 0; vector < kVectors; ++vector)
          found |= within(counts[vector], range) << (vector * kLanes);
      }
      return found;
    };
    const Word born = within_any(lists.birth);
    const Word survive = within_any(lists.survival);
    cells[word] = (cells[word] & survive) | (~cells[word] & born);
  }
}

}  // namespace mizmaze::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace mizmaze {

namespace {

using Word = BitPlane::Word;

/// A piece is at most this wide, which bounds the memory for sums on any grid.
constexpr int kPieceWords = 32;

/// One generation of one piece of the grid, from its top row down.
class PieceSweep {
 public:
  PieceSweep(const Rule& rule, const CountLists& lists, std::span<const LineSums::Edge> outline,
             const GridStep& step, int left)
      : rule_(rule),
        lists_(lists),
        step_(step),
        range_(static_cast<int>(rule.reach())),
        left_(left),
        words_(std::min(kPieceWords, static_cast<int>(step.from[0].row(0).size()) - left)),
        margin_(static_cast<int>(BitPlane::words_for(rule.reach() + LineSums::kOverreach))),
        living_(words_ + 2 * margin_),
        dying_(living_.size()),
        counts_(living_.size() * BitPlane::kWordBits),
        sums_(outline, rule.reach(), counts_.size()) {}

  void run(int top, int bottom) {
    for (int y = top - range_; y < bottom + range_; ++y) {
      take_in(y);
      if (y - range_ >= top) judge(y - range_);
    }
  }

 private:
  /// Reads the cells in state 1.
  void read_living(int first, int y, std::span<Word> living) {
    read_unrolled(step_.from[0], step_.wrap, first, y, living);
    for (const BitPlane& plane : step_.from.subspan(1)) {
      read_unrolled(plane, step_.wrap, first, y, std::span(dying_).first(living.size()));
      for (std::size_t word = 0; word < living.size(); ++word) living[word] &= ~dying_[word];
    }
  }

  void take_in(int y) {
    read_living(left_ - margin_, y, living_);
    MIZMAZE_KERNEL(count_along_row)(living_, counts_.data());
    sums_.add_row([&](const LineSums::Sum* above, std::span<LineSums::Sum> row) {
      MIZMAZE_KERNEL(add_rows)(counts_.data(), above, row);
    });
  }

  void judge(int y) {
    const std::span<Word> row = step_.to[0].row(y);
    const std::span<Word> verdict = row.subspan(left_, words_);
    read_living(left_, y, verdict);
    MIZMAZE_KERNEL(judge_row)
    (sums_.parts_from(margin_ * BitPlane::kWordBits), lists_, verdict);
    if (left_ + words_ == std::ssize(row)) row.back() &= step_.to[0].last_word_mask();
    if (rule_.states > 2) age(y);
  }

  /// Lays the row out as a block, for the counter that Generations rules use.
  void age(int y) {
    const std::size_t planes = step_.from.size();
    for (std::size_t plane = 0; plane < planes; ++plane) {
      std::copy_n(&step_.from[plane].row(y)[left_], words_, &old_states_[plane * kPieceWords]);
    }
    std::copy_n(&step_.to[0].row(y)[left_], words_, new_states_.begin());
    apply_verdict({.source = old_states_.data(),
                   .target = new_states_.data(),
                   .words = static_cast<std::size_t>(words_),
                   .rows = 1,
                   .stride = kPieceWords,
                   .plane_stride = kPieceWords},
                  rule_.states);
    for (std::size_t plane = 0; plane < planes; ++plane) {
      std::copy_n(&new_states_[plane * kPieceWords], words_, &step_.to[plane].row(y)[left_]);
    }
  }

  static constexpr std::size_t kMostPlanes = 8;
  using StateRows = std::array<Word, kMostPlanes * kPieceWords>;

  alignas(Block::kAlignment * sizeof(Word)) StateRows old_states_{};
  StateRows new_states_{};
  const Rule& rule_;
  const CountLists& lists_;
  const GridStep& step_;
  int range_;
  // In words.
  int left_;
  int words_;
  int margin_;
  std::vector<Word> living_;
  std::vector<Word> dying_;
  std::vector<LineSums::Sum> counts_;
  LineSums sums_;
};

}  // namespace

Stencil larger_stencil(const Rule& rule, CountLists counts) {
  // The sums include the middle.
  const unsigned itself = rule.larger_than_life.value().counts_middle ? 0 : 1;
  for (Range<std::uint32_t>& range : counts.survival)
    range = {range.least + itself, range.most + itself};
  const auto step_grid = [rule, counts,
                          outline = LineSums::outline(rule.neighborhood, rule.reach())](
                             const GridStep& step, const Context& context) {
    // A piece also sums the rows within range of it, so it should be much taller than that.
    const int rows = std::max(256, 8 * static_cast<int>(rule.reach()));
    const auto height = static_cast<int>(step.from[0].height());
    const std::size_t across = (step.from[0].row(0).size() + kPieceWords - 1) / kPieceWords;
    const std::size_t down = (height + rows - 1) / rows;
    parallel_for(context, {}, across * down, [&](std::size_t piece, unsigned /*worker*/) {
      const int top = static_cast<int>(piece / across) * rows;
      PieceSweep(rule, counts, outline, step, static_cast<int>(piece % across) * kPieceWords)
          .run(top, std::min(top + rows, height));
    });
  };
  return {.reach = static_cast<int>(rule.reach()), .step_grid = step_grid};
}

}  // namespace mizmaze
#endif
