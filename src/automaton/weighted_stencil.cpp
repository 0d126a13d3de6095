#include <algorithm>
#include <vector>

#include "automaton/larger_kernel.hpp"
#include "automaton/unrolled.hpp"
#include "automaton/word.hpp"
#include "base/work.hpp"

namespace mizmaze {
namespace {

/// Neighbors side by side that weigh the same.
struct WeightRun {
  int dy;
  int first_dx;
  int end_dx;
  int weight;
};

struct WeightedRule {
  int range;
  unsigned states;
  std::vector<WeightRun> runs;
  CountLists counts;
};

std::vector<WeightRun> runs_of_weights(const std::vector<int>& weights, int range) {
  std::vector<WeightRun> runs;
  auto weight = weights.begin();
  for (int dy = -range; dy <= range; ++dy) {
    for (int dx = -range; dx <= range; ++dx, ++weight) {
      if (*weight == 0) continue;
      if (dx == -range || weight[-1] != *weight) runs.push_back({dy, dx, dx, *weight});
      ++runs.back().end_dx;
    }
  }
  return runs;
}

/// One generation of a band of rows. A run's live cells are the difference of two running counts.
class WeightedSweep {
 public:
  WeightedSweep(const WeightedRule& rule, const GridStep& step)
      : rule_(rule),
        step_(step),
        margin_(static_cast<int>(BitPlane::words_for(rule.range + 1))),
        living_(step.from[0].words_per_row() + 2 * margin_),
        dying_(living_.size()),
        counts_(2 * rule.range + 1, std::vector<int>(living_.size() * kWordBits + 1)),
        sums_(step.from[0].width()) {}

  void run(int top, int bottom) {
    for (int y = top - rule_.range; y < bottom + rule_.range; ++y) {
      count_row(y);
      if (y - rule_.range >= top) judge(y - rule_.range);
    }
  }

 private:
  std::vector<int>& counts_of(int y) { return counts_[(y + rule_.range) % counts_.size()]; }

  void count_row(int y) {
    read_unrolled(step_.from[0], step_.wrap, -margin_, y, living_);
    for (const BitPlane& plane : step_.from.subspan(1)) {
      read_unrolled(plane, step_.wrap, -margin_, y, dying_);
      for (std::size_t word = 0; word < living_.size(); ++word) living_[word] &= ~dying_[word];
    }
    std::vector<int>& counts = counts_of(y);
    for (std::size_t x = 0; x + 1 < counts.size(); ++x)
      counts[x + 1] = counts[x] + static_cast<int>((living_[x / kWordBits] >> (x % kWordBits)) & 1);
  }

  void judge(int y) {
    std::ranges::fill(sums_, 0);
    for (const WeightRun& run : rule_.runs) {
      const int* row = counts_of(y + run.dy).data() + std::ptrdiff_t{margin_} * kWordBits;
      const int* first = row + run.first_dx;
      const int* end = row + run.end_dx;
      for (std::size_t x = 0; x < sums_.size(); ++x) sums_[x] += run.weight * (end[x] - first[x]);
    }
    for (std::uint32_t x = 0; x < sums_.size(); ++x) {
      unsigned state = 0;
      for (std::size_t plane = 0; plane < step_.from.size(); ++plane)
        state |= static_cast<unsigned>(step_.from[plane].get(x, y)) << plane;
      state = next_state(state, sums_[x]);
      for (std::size_t plane = 0; plane < step_.to.size(); ++plane)
        step_.to[plane].set(x, y, ((state >> plane) & 1) != 0);
    }
  }

  unsigned next_state(unsigned state, std::int64_t sum) const {
    const auto holds = [sum](Range<std::uint32_t> it) { return sum >= it.least && sum <= it.most; };
    if (state == 0) return std::ranges::any_of(rule_.counts.birth, holds) ? 1 : 0;
    if (state == 1 && std::ranges::any_of(rule_.counts.survival, holds)) return 1;
    return (state + 1) % rule_.states;
  }

  const WeightedRule& rule_;
  const GridStep& step_;
  /// In words.
  int margin_;
  std::vector<Word> living_;
  std::vector<Word> dying_;
  /// For each of the last rows, the live cells before each column.
  std::vector<std::vector<int>> counts_;
  std::vector<int> sums_;
};

}  // namespace

Stencil weighted_stencil(const Rule& rule, const std::vector<int>& weights,
                         const CountLists& counts) {
  const auto range = static_cast<int>(rule.reach());
  const WeightedRule weighted{range, rule.states, runs_of_weights(weights, range), counts};
  const auto step_grid = [weighted](const GridStep& step, const Context& context) {
    // A band also sums the rows within range of it, so it should be much taller than that.
    const int rows = std::max(64, 8 * weighted.range);
    const auto height = static_cast<int>(step.from[0].height());
    parallel_for(context, {}, (height + rows - 1) / rows,
                 [&](std::size_t band, unsigned /*worker*/) {
                   const int top = static_cast<int>(band) * rows;
                   WeightedSweep(weighted, step).run(top, std::min(top + rows, height));
                 });
  };
  return {.reach = range, .step_grid = step_grid};
}

}  // namespace mizmaze
