#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "automaton/aligned_words.hpp"
#include "automaton/stencil.hpp"
#include "mizmaze/bit_plane.hpp"

namespace mizmaze {

/// The rows and the columns of a tile in which there is something: a bit for each.
struct RowsAndColumns {
  BitPlane::Word rows = 0;
  BitPlane::Word columns = 0;
};

/// A square of the unbounded plane. Each row is the low bits of one word, and is so short that the
/// word also has room for a margin on either side.
struct PlaneTile {
  using Word = BitPlane::Word;

  static constexpr int kMargin = 6;
  static constexpr int kSide = BitPlane::kWordBits - 2 * kMargin;
  static constexpr Word kRowMask = (Word{1} << kSide) - 1;
  static constexpr int kAround = 9;

  struct Tally {
    std::uint32_t population = 0;
    RowsAndColumns lines;
  };

  /// Where a tile is in `around`. Opposite directions add up to `kAround - 1`.
  static constexpr int direction(int dx, int dy) { return 3 * (dy + 1) + dx + 1; }

  PlaneTile(Position tile_corner, std::size_t planes)
      : corner(tile_corner), words(2 * planes * kSide) {}

  std::size_t planes() const { return words.size() / (2 * kSide); }
  Word* rows(unsigned phase, std::size_t plane) { return &words[(2 * plane + phase) * kSide]; }
  const Word* rows(unsigned phase, std::size_t plane) const {
    return &words[(2 * plane + phase) * kSide];
  }
  /// The cells of a row that are not in state 0.
  Word occupied(unsigned phase, int y) const;
  const Tally& tally(unsigned phase) const;
  bool is_empty() const;

  Position corner;
  /// Two phases, which take turns at holding the cells of now and those of the round before.
  std::vector<Word> words;
  /// The tile itself and its neighbors, row by row; null where the plane is empty.
  std::array<PlaneTile*, kAround> around{};
  /// Where its last round left it different from two rounds before.
  RowsAndColumns changes;
  bool is_awake = false;
  /// For each phase; counted when asked for, and forgotten when the cells change.
  mutable std::array<std::optional<Tally>, 2> tallies;
};

/// Some generations that all waking tiles run together.
struct Round {
  int steps = 0;
  /// The phase that is read. The other is written.
  unsigned phase = 0;
  /// All ones if empty space is alive, before and after. Tiles hold what differs from it.
  BitPlane::Word background_before = 0;
  BitPlane::Word background_after = 0;
};

/// Runs tiles from anywhere on the plane side by side, one in each lane of a vector.
///
///       one word         one word
///     | m | tile 0 | m | m | tile 1 | m | ...      m: a margin, copied from the neighbors
///
/// A kernel takes this for one grid, and lets cells leak from word to word. That spoils a margin by
/// one cell in each generation, so after `kMargin` generations the tiles themselves are still
/// right.
class TileBatch {
 public:
  static constexpr std::size_t kTiles = Block::kAlignment;

  explicit TileBatch(std::size_t planes);

  void run(std::span<PlaneTile* const> tiles, const Stencil& stencil, const Round& round);

 private:
  using Word = BitPlane::Word;

  std::size_t planes_;
  AlignedWords memory_;
};

}  // namespace mizmaze
