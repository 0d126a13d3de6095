// The unit of work is a run, of which a cave has about a tenth as many as cells. Runs are numbered
// in reading order, and never stored: a run's number is the count of the runs that start before it.

#include "analysis/floor_band.hpp"

#include <algorithm>
#include <bit>
#include <limits>
#include <span>
#include <utility>

#include "base/simd.hpp"
#include "grid/wrap.hpp"

// Nothing here uses vectors. It is compiled for each target to get the CPU's own instructions for
// counting bits, which the x86-64 baseline lacks.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "analysis/floor_band.cpp"
#include <hwy/foreach_target.h>

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace mizmaze::HWY_NAMESPACE {
namespace {

using Word = BitPlane::Word;
constexpr std::uint32_t kWordBits = BitPlane::kWordBits;
constexpr std::uint32_t kNoPiece = std::numeric_limits<std::uint32_t>::max();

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

 private:
  std::span<const Word> rest_;
  Word last_word_mask_;
  Word floor_ = 0;
  Word after_floor_ = 0;
};

/// Finds where a row's runs lie, from their numbers within it, which must not go down.
class RunLocator {
 public:
  RunLocator(const BitPlane& walls, std::uint32_t y) : walls_(walls), y_(y), row_(walls, y) {}

  HWY_INLINE FloorRun locate(std::uint32_t run, std::uint32_t piece) {
    while (passed_ + std::popcount(starts_) <= run) {
      passed_ += std::popcount(starts_);
      row_.advance();
      starts_ = row_.starts();
      word_end_ += kWordBits;
    }
    for (; passed_ < run; ++passed_) starts_ &= starts_ - 1;
    const std::uint32_t begin = word_end_ - kWordBits + std::countr_zero(starts_);
    return {begin, first_wall_from(begin), y_, piece};
  }

 private:
  HWY_INLINE std::uint32_t first_wall_from(std::uint32_t x) const {
    for (; x < walls_.width(); x += kWordBits - x % kWordBits) {
      const Word walls = walls_.row(y_)[x / kWordBits] >> (x % kWordBits);
      if (walls != 0) return x + std::countr_zero(walls);
    }
    return walls_.width();
  }

  const BitPlane& walls_;
  std::uint32_t y_;
  RowScanner row_;
  /// The runs that start in the current word, less those that are passed.
  Word starts_ = 0;
  std::uint32_t passed_ = 0;
  std::uint32_t word_end_ = 0;
};

struct RunCounts {
  /// The number of each row's first run, and then the total.
  std::vector<std::uint32_t> first_run{0};
  std::uint32_t floor_cells = 0;
};

RunCounts count_runs(const BitPlane& walls, std::uint32_t top, std::uint32_t bottom) {
  RunCounts counts;
  std::uint32_t runs = 0;
  std::uint32_t cells = 0;
  for (std::uint32_t y = top; y < bottom; ++y) {
    for (RowScanner row(walls, y); row.advance();) {
      runs += std::popcount(row.starts());
      cells += std::popcount(row.floor());
    }
    counts.first_run.push_back(runs);
  }
  counts.floor_cells = cells;
  return counts;
}

struct NumberedRow {
  std::uint32_t y;
  std::uint32_t first_run;
};

/// Calls `touch(upper run, lower run)` for each contact between two rows, from the left. A contact
/// begins where one of its runs does.
template <typename Touch>
HWY_INLINE void for_each_contact(const BitPlane& walls, NumberedRow upper_row,
                                 NumberedRow lower_row, Touch touch) {
  RowScanner upper(walls, upper_row.y);
  RowScanner lower(walls, lower_row.y);
  std::uint32_t upper_run = upper_row.first_run;
  std::uint32_t lower_run = lower_row.first_run;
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

/// The piece of each run.
std::vector<std::uint32_t> label_runs(const BitPlane& walls, Wrap wrap, std::uint32_t top,
                                      std::span<const std::uint32_t> first_run) {
  const auto rows = static_cast<std::uint32_t>(first_run.size() - 1);
  DisjointSets sets(first_run.back());
  // Most runs touch only one above them, and a run's first contact needs no search for roots.
  std::uint32_t last_attached = 0;
  for (std::uint32_t row = 1; row < rows; ++row) {
    for_each_contact(walls, {top + row - 1, first_run[row - 1]}, {top + row, first_run[row]},
                     [&](std::uint32_t upper, std::uint32_t lower) {
                       if (std::exchange(last_attached, lower) == lower) {
                         sets.join(upper, lower);
                       } else {
                         sets.attach(upper, lower);
                       }
                     });
  }
  for (std::uint32_t row = 0; joins_left_and_right(wrap) && row < rows; ++row) {
    const std::uint32_t across = is_twisted(wrap) ? rows - 1 - row : row;
    if (walls.get(0, top + row) || walls.get(walls.width() - 1, top + across)) continue;
    sets.join(first_run[row], first_run[across + 1] - 1);
  }
  return std::move(sets).into_labels();
}

/// The piece that most runs belong to, by Boyer and Moore's majority vote on a sample. A wrong
/// answer costs only time.
std::uint32_t commonest_piece(std::span<const std::uint32_t> pieces) {
  constexpr std::size_t kSamples = 64;
  std::uint32_t leader = kNoPiece;
  int lead = 0;
  for (std::size_t run = 0; run < pieces.size(); run += pieces.size() / kSamples + 1) {
    if (lead == 0) leader = pieces[run];
    lead += pieces[run] == leader ? 1 : -1;
  }
  return leader;
}

/// Lists the runs of all pieces but the unlisted one, and measures the pieces.
void list_runs(const BitPlane& walls, const RunCounts& counts,
               std::span<const std::uint32_t> pieces, FloorBand& band) {
  const std::uint32_t unlisted = band.unlisted_piece;
  for (std::uint32_t y = band.top; y < band.bottom; ++y) {
    const std::uint32_t first = counts.first_run[y - band.top];
    const auto row = pieces.subspan(first, counts.first_run[y - band.top + 1] - first);
    RunLocator locator(walls, y);
    for (std::uint32_t run = 0; run < row.size(); ++run) {
      if (HWY_UNLIKELY(row[run] != unlisted)) band.runs.push_back(locator.locate(run, row[run]));
    }
  }
  std::uint32_t unlisted_cells = counts.floor_cells;
  const auto add_cells = [&](std::uint32_t piece, std::uint32_t cells) {
    if (piece >= band.sizes.size()) band.sizes.resize(piece + 1);
    band.sizes[piece] += cells;
  };
  for (const FloorRun& run : band.runs) {
    add_cells(run.region, run.end - run.begin);
    unlisted_cells -= run.end - run.begin;
  }
  if (unlisted != kNoPiece) add_cells(unlisted, unlisted_cells);
}

}  // namespace

FloorBand label_band_kernel(const BitPlane& walls, Wrap wrap, std::uint32_t top,
                            std::uint32_t bottom, ListedRuns listed) {
  const RunCounts counts = count_runs(walls, top, bottom);
  const std::vector<std::uint32_t> pieces = label_runs(walls, wrap, top, counts.first_run);
  FloorBand band{
      .top = top,
      .bottom = bottom,
      .unlisted_piece = listed == ListedRuns::All ? kNoPiece : commonest_piece(pieces),
      .top_pieces = {pieces.begin(), pieces.begin() + counts.first_run[1]},
      .bottom_pieces = {pieces.begin() + counts.first_run[bottom - top - 1], pieces.end()}};
  list_runs(walls, counts, pieces, band);
  return band;
}

void join_bands_kernel(const BitPlane& walls, const NumberedBand& upper, const NumberedBand& lower,
                       DisjointSets& pieces) {
  for_each_contact(walls, {upper.band.bottom - 1, 0}, {lower.band.top, 0},
                   [&](std::uint32_t upper_run, std::uint32_t lower_run) {
                     pieces.join(upper.first_piece + upper.band.bottom_pieces[upper_run],
                                 lower.first_piece + lower.band.top_pieces[lower_run]);
                   });
}

}  // namespace mizmaze::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace mizmaze {

FloorBand label_band(const BitPlane& walls, Wrap wrap, std::uint32_t top, std::uint32_t bottom,
                     ListedRuns listed) {
  return MIZMAZE_KERNEL(label_band_kernel)(walls, wrap, top, bottom, listed);
}

void join_bands(const BitPlane& walls, const NumberedBand& upper, const NumberedBand& lower,
                DisjointSets& pieces) {
  MIZMAZE_KERNEL(join_bands_kernel)(walls, upper, lower, pieces);
}

}  // namespace mizmaze
#endif
