#include "analysis/floor_regions.hpp"

#include <algorithm>
#include <bit>
#include <utility>

#include "base/disjoint_sets.hpp"
#include "base/limits.hpp"
#include "base/simd.hpp"
#include "grid/wrap.hpp"

// Nothing here uses vectors. It is compiled for each target to get the CPU's own instructions for
// counting bits, which the x86-64 baseline lacks.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "analysis/floor_regions.cpp"
#include <hwy/foreach_target.h>

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace mizmaze::HWY_NAMESPACE {
namespace {

using Word = BitPlane::Word;
constexpr std::uint32_t kWordBits = BitPlane::kWordBits;

/// Reads the floor of one row, a word at a time from the left.
class RowScanner {
 public:
  RowScanner(const BitPlane& walls, std::uint32_t y)
      : rest_(walls.row(y)), last_word_mask_(walls.last_word_mask()) {}

  /// Moves to the next word, if there is one.
  HWY_INLINE bool advance() {
    if (rest_.empty()) return false;
    const Word carry = floor_ >> (kWordBits - 1);
    floor_ = ~rest_.front() & (rest_.size() == 1 ? last_word_mask_ : ~Word{0});
    after_floor_ = (floor_ << 1) | carry;
    rest_ = rest_.subspan(1);
    return true;
  }

  HWY_INLINE Word floor() const { return floor_; }
  /// The first cell of each run.
  HWY_INLINE Word starts() const { return floor_ & ~after_floor_; }
  /// The first cell of each run, and the first one past it.
  HWY_INLINE Word edges() const { return floor_ ^ after_floor_; }

 private:
  std::span<const Word> rest_;
  Word last_word_mask_;
  Word floor_ = 0;
  Word after_floor_ = 0;
};

/// Runs are numbered in reading order. Returns each row's first number, and then the total.
std::vector<std::uint32_t> number_runs(const BitPlane& walls) {
  std::vector<std::uint32_t> first_run(std::size_t{walls.height()} + 1);
  std::uint32_t runs = 0;
  for (std::uint32_t y = 0; y < walls.height(); ++y) {
    for (RowScanner row(walls, y); row.advance();) runs += std::popcount(row.starts());
    first_run[y + 1] = runs;
  }
  return first_run;
}

/// Calls `touch(upper run, lower run)` for each contact between two rows, from the left. A contact
/// begins where one of its runs does, and a run's number follows from how many have started so far.
template <typename Touch>
HWY_INLINE void for_each_contact(const BitPlane& walls, std::span<const std::uint32_t> first_run,
                                 std::uint32_t upper_y, std::uint32_t lower_y, Touch touch) {
  RowScanner upper(walls, upper_y);
  RowScanner lower(walls, lower_y);
  std::uint32_t upper_run = first_run[upper_y];
  std::uint32_t lower_run = first_run[lower_y];
  while (upper.advance() && lower.advance()) {
    Word contacts = upper.floor() & lower.floor() & (upper.starts() | lower.starts());
    for (; contacts != 0; contacts &= contacts - 1) {
      const Word up_to_here = contacts ^ (contacts - 1);
      touch(upper_run + std::popcount(upper.starts() & up_to_here) - 1,
            lower_run + std::popcount(lower.starts() & up_to_here) - 1);
    }
    upper_run += std::popcount(upper.starts());
    lower_run += std::popcount(lower.starts());
  }
}

}  // namespace

std::vector<std::uint32_t> label_runs(const BitPlane& walls, Wrap wrap) {
  const std::vector<std::uint32_t> first_run = number_runs(walls);
  DisjointSets sets(first_run.back());

  // Most runs touch only one above them, and a run's first contact needs no search for roots.
  std::uint32_t last_attached = 0;
  for (std::uint32_t y = 1; y < walls.height(); ++y) {
    for_each_contact(walls, first_run, y - 1, y, [&](std::uint32_t upper, std::uint32_t lower) {
      if (std::exchange(last_attached, lower) == lower) {
        sets.join(upper, lower);
      } else {
        sets.attach(upper, lower);
      }
    });
  }

  if (joins_top_and_bottom(wrap)) {
    for_each_contact(walls, first_run, walls.height() - 1, 0,
                     [&](std::uint32_t upper, std::uint32_t lower) { sets.join(upper, lower); });
  }
  if (joins_left_and_right(wrap)) {
    for (std::uint32_t y = 0; y < walls.height(); ++y) {
      if (walls.get(0, y) || walls.get(walls.width() - 1, y)) continue;
      sets.join(first_run[y], first_run[y + 1] - 1);
    }
  }
  return std::move(sets).into_labels();
}

/// Writes where each run of a row begins and ends, and returns the number of runs. `edges` has room
/// for a word's worth more than the width.
std::size_t find_runs(const BitPlane& walls, std::uint32_t y, std::uint32_t* edges) {
  // Writing some edges too many costs less than the branch that would stop at the right one.
  constexpr std::size_t kBatch = 12;
  std::size_t count = 0;
  std::uint32_t x = 0;
  for (RowScanner row(walls, y); row.advance(); x += kWordBits) {
    Word rest = row.edges();
    for (std::uint32_t* batch = edges + count; rest != 0; batch += kBatch) {
      for (std::size_t i = 0; i < kBatch; ++i, rest &= rest - 1)
        batch[i] = x + std::countr_zero(rest);
    }
    count += std::popcount(row.edges());
  }
  if (count % 2 != 0) edges[count++] = walls.width();
  return count / 2;
}

}  // namespace mizmaze::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace mizmaze {

namespace {

/// Calls `visit(run, begin, end, y)` for each run in order.
template <typename Visit>
void for_each_run(const BitPlane& walls, const Visit& visit) {
  std::vector<std::uint32_t> edges(std::size_t{walls.width()} + BitPlane::kWordBits);
  std::size_t run = 0;
  for (std::uint32_t y = 0; y < walls.height(); ++y) {
    const std::size_t runs = MIZMAZE_KERNEL(find_runs)(walls, y, edges.data());
    for (std::size_t i = 0; i < runs; ++i) visit(run++, edges[2 * i], edges[2 * i + 1], y);
  }
}

}  // namespace

FloorRegions::FloorRegions(const BitPlane& walls, Wrap wrap) {
  limits::check_cells(walls.size().area(), limits::kAnalyzedCells, "a map to find regions in");
  region_of_run_ = MIZMAZE_KERNEL(label_runs)(walls, wrap);
  for_each_run(walls, [&](std::size_t run, std::uint32_t begin, std::uint32_t end, std::uint32_t) {
    const std::uint32_t region = region_of_run_[run];
    if (region == sizes_.size()) sizes_.push_back(0);
    sizes_[region] += end - begin;
  });
}

std::uint32_t FloorRegions::largest() const {
  return static_cast<std::uint32_t>(std::ranges::max_element(sizes_) - sizes_.begin());
}

std::vector<FloorRun> FloorRegions::runs_outside(std::uint32_t region,
                                                 const BitPlane& walls) const {
  std::vector<FloorRun> runs;
  if (count() == 1) return runs;
  for_each_run(walls,
               [&](std::size_t run, std::uint32_t begin, std::uint32_t end, std::uint32_t y) {
                 if (region_of_run_[run] != region)
                   runs.push_back({begin, end, y, region_of_run_[run]});
               });
  return runs;
}

void FloorRegions::keep_only(std::uint32_t region, BitPlane& walls) const {
  for (const FloorRun& run : runs_outside(region, walls)) walls.set_run(run.begin, run.end, run.y);
}

}  // namespace mizmaze
#endif
