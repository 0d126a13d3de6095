#pragma once

#include <cstdint>
#include <vector>

#include <span>
#include "automaton/column_stepper.hpp"
#include "automaton/objects/live_cells.hpp"
#include "mizmaze/rule.hpp"

namespace mizmaze {

/// Runs one small soup after another, faster than the tiles of the plane would.
///
/// It is a fixed square, cut into upright strips. Time passes in rounds of six generations, and a
/// round works out only the rows of each strip that lie near a change in the last. So blocks,
/// blinkers and pulsars cost nothing, and a glider some thirty rows.
class Dish {
 public:
  static constexpr int kRound = 6;

  struct Changes {
    std::uint32_t births = 0;
    std::uint32_t deaths = 0;

    bool operator==(const Changes&) const = default;
  };

  explicit Dish(const Rule& rule);

  /// Its rows go in the middle, and are at most 16 wide.
  void start(std::span<const Word> rows);
  /// These two must not be called once it `has_spilled`. The second also counts, which is slower.
  void run_round() { run(nullptr); }
  Changes run_and_count();

  bool has_spilled() const { return has_spilled_; }
  /// The rows worked out since the start.
  std::uint64_t work() const { return work_; }
  LiveCells cells() const;

 private:
  /// Rows of one strip, from `top` up to `bottom`.
  struct Span {
    int strip;
    int top;
    int bottom;
  };

  Word* rows_of(int strip) { return &words_[static_cast<std::size_t>(strip) * kRows]; }
  const Word* rows_of(int strip) const { return &words_[static_cast<std::size_t>(strip) * kRows]; }

  void run(Changes* changes);
  void work_out(Span span, Word* next);
  void store(Span span, const Word* next, Changes* changes);
  void wake(Span changed);
  void merge_awake();

  /// A word has room for a strip's row, and for all that can reach it in a round.
  static constexpr int kWidth = kWordBits - 2 * kRound;
  static constexpr int kStrips = 80;
  /// Not a power of two, so that rows side by side lie in different sets of the cache.
  static constexpr int kRows = 4136;

  ColumnStepper stepper_;
  std::vector<Word> words_;
  /// For each strip, the rows that may hold cells.
  std::vector<Span> used_;
  std::vector<Span> awake_;
  std::vector<Span> running_;
  std::vector<Word> next_rows_;
  bool has_spilled_ = false;
  std::uint64_t work_ = 0;
};

}  // namespace mizmaze
