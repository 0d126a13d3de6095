#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "automaton/aligned_words.hpp"
#include "automaton/stencil.hpp"
#include "mizmaze/bit_plane.hpp"

namespace mizmaze {

constexpr std::size_t divide_up(std::size_t number, std::size_t divisor) {
  return (number + divisor - 1) / divisor;
}

inline int words_across(Size size) {
  return static_cast<int>(BitPlane::words_for(size.width));
}

/// What lies around a bounded grid.
struct Border {
  Wrap wrap = Wrap::None;
  /// Whether cells beyond a side that does not wrap are set.
  bool outside = false;
  /// Whether the outermost cells along such a side are set after every step.
  bool ring = false;
};

/// A piece of a grid, copied to where it can run many generations in the cache.
///
/// The copy has a margin: one word to the left and right, and some rows above and below. The margin
/// holds what truly lies there, be it more of the grid, the far side of a seam, or the outside.
/// Each generation spoils the copy from its outline inward by the stencil's reach, so the piece
/// itself stays right until the margin is used up, and seams cost nothing in between.
///
///     <- 1 word -><----- up to kWords -----><- 1 word ->
///     +------------------------------------------------+
///     |            up to kMarginRows                   |
///     |           +-------------------------+          |
///     |           | the piece: up to kRows  |          |
///     |           +-------------------------+          |
///     |                                                |
///     +------------------------------------------------+
///
/// A piece with two states that is as wide as its grid renews its side margins at each step,
/// instead of computing them. That saves a whole vector a row on widths such as 512 or 2048.
class Tile {
 public:
  using Word = BitPlane::Word;

  /// With its margin a row is five cache lines; an odd number spreads a column over all cache sets.
  static constexpr int kWords = 38;
  static constexpr int kRows = 256;
  static constexpr int kMarginRows = 16;

  /// How many pieces cover a grid.
  static std::size_t count(Size size);

  Tile(Size size, std::size_t planes, Border border);

  /// Writes to `to` what one piece of `from` becomes. `steps * reach` is at most `kMarginRows`.
  void run(std::size_t piece, std::span<const BitPlane> from, std::span<BitPlane> to,
           const Stencil& stencil, int steps);

 private:
  /// The bits of one word of each row that the border dictates.
  struct HeldColumn {
    int word;
    Word free_bits;
    Word set_bits;
  };

  void step(const Stencil& stencil, int begin, int end);
  void move_to(std::size_t piece);
  void hold_column(int grid_word, Word held, bool value);
  void load(const BitPlane& grid, std::size_t plane, int margin);
  void hold_border(std::size_t plane, int begin, int end);
  void renew_seam(Word* copy, int begin, int end) const;
  void store(std::size_t plane, BitPlane& grid) const;
  std::size_t computed_words() const { return words_ + 2 - 2 * skipped_; }
  /// Where the grid's row y starts in either copy, at its left margin.
  std::size_t offset(std::size_t plane, int y) const;

  Size size_;
  Border border_;
  /// The words of margin, on either side, that the kernel skips: 1 or 0.
  int skipped_;
  std::size_t stride_;
  std::size_t plane_stride_;
  AlignedWords memory_;
  Word* current_;
  Word* next_;

  // The piece, in the grid's words and rows.
  int left_ = 0;
  int words_ = 0;
  int top_ = 0;
  int bottom_ = 0;
  std::vector<HeldColumn> held_columns_;
};

}  // namespace mizmaze
