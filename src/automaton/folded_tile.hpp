#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "automaton/aligned_words.hpp"
#include "automaton/stencil.hpp"
#include "automaton/tile.hpp"

namespace mizmaze {

/// Like a `Tile`, for long runs of a large grid with two states. It is faster in two ways.
///
/// Its rows are `FoldedRows`, so that a neighbor is a load away and needs no shift.
///
/// And a band of rows runs all its generations before the next band starts, while it stays in the
/// first-level cache. With each generation the band moves up a row, since the row below it is not
/// ready, and the next band follows:
///
///     generation 1   a a a a b b b b c c c c      rows, from the top down
///     generation 2   a a a b b b b c c c c d
///     generation 3   a a b b b b c c c c d d
class FoldedTile {
 public:
  using Word = BitPlane::Word;

  /// A word of margin on either side lasts so long.
  static constexpr int kMostSteps = 64;

  /// Whether the folding is possible, and would pay.
  static bool suits(Size size, Border border, std::uint64_t steps);

  /// The grid is cut into pieces for so many workers.
  FoldedTile(Size size, Wrap wrap, unsigned workers);

  std::size_t count() const;

  /// Writes to `to` what one piece of `from` becomes.
  void run(std::size_t piece, std::span<const BitPlane> from, std::span<BitPlane> to,
           const Stencil& stencil, int steps);

 private:
  /// A bit of each row that stands for the cell just beyond a side, and is kept dead.
  struct DeadBit {
    int byte;
    std::uint8_t others;
  };

  void move_to(std::size_t piece);
  void load(const BitPlane& grid, const FoldedKernels& kernels, int margin);
  void renew_borders(int generation, int begin, int end);
  void renew_dead_rows(int generation, int begin, int end);
  void store(int generation, const FoldedKernels& kernels, BitPlane& grid);
  std::uint8_t* row(int generation, int y);
  int row_bytes() const { return (words_ + 2 * margin_words_) * static_cast<int>(sizeof(Word)); }
  std::span<Word> plain_row();

  Size size_;
  Wrap wrap_;
  /// The words of margin on either side: 1, or 0 if a row can be its own.
  int margin_words_;
  int piece_words_;
  int piece_rows_;
  std::size_t stride_;
  int band_rows_;
  std::size_t copy_bytes_;
  AlignedWords memory_;
  AlignedWords plain_;

  // The piece, in the grid's words and rows.
  int left_ = 0;
  int words_ = 0;
  int top_ = 0;
  int bottom_ = 0;
  std::vector<DeadBit> dead_bits_;
};

}  // namespace mizmaze
