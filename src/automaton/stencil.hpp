#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <span>

#include "mizmaze/bit_plane.hpp"
#include "mizmaze/context.hpp"
#include "mizmaze/geometry.hpp"

namespace mizmaze {

/// The work of one generation, as a kernel sees it: rows of bits, with no sides to think about.
///
/// A kernel writes `rows` rows of `words` words, rounded up to whole vectors. It reads `reach` rows
/// further up and down, and one word further left and right; all that must be readable. It may use
/// the same extra rows of the target as scratch space.
struct Block {
  /// Pointers are aligned to, and strides are multiples of, this many words: the widest vector.
  static constexpr std::size_t kAlignment = 8;

  const BitPlane::Word* source = nullptr;
  BitPlane::Word* target = nullptr;
  std::size_t words = 0;
  std::size_t rows = 0;
  /// Words from one row to the next.
  std::size_t stride = 0;
  /// Words from one bit plane to the next, where cells have more than two states.
  std::size_t plane_stride = 0;
};

/// The work of one generation on a whole grid, given as the bit planes of its cells' states.
struct GridStep {
  std::span<const BitPlane> from;
  std::span<BitPlane> to;
  Wrap wrap = Wrap::None;
  /// The steps of this run that came before.
  std::uint64_t number = 0;
};

/// Some generations of a strip that is one word wide; see `ColumnStepper`.
struct Column {
  BitPlane::Word* rows = nullptr;
  std::size_t count = 0;
  int steps = 0;
  std::size_t plane_stride = 0;
};

/// One generation of rows that are cut into eight parts, which lie on top of each other: in a row
/// of n bytes, cell x is bit `x / n` of byte `x % n`. A kernel also reads a row above and below,
/// and a byte before and after each row. It writes whole vectors.
struct FoldedRows {
  static constexpr std::size_t kParts = 8;
  static constexpr std::size_t kRowMultiple = 4;

  const std::uint8_t* source = nullptr;
  std::uint8_t* target = nullptr;
  std::size_t bytes = 0;
  /// A multiple of `kRowMultiple`.
  std::size_t count = 0;
  std::size_t stride = 0;
};

/// `fold` and `unfold` may touch the word after those that they are given.
struct FoldedKernels {
  void (*fold)(std::span<const BitPlane::Word> words, std::uint8_t* row) = nullptr;
  void (*unfold)(const std::uint8_t* row, std::span<BitPlane::Word> words) = nullptr;
  std::function<void(const FoldedRows&)> step;
};

/// A rule in the form in which it runs.
struct Stencil {
  /// How many cells away a cell's farthest neighbor lies.
  int reach = 1;
  std::function<void(const Block&)> step;
  /// Set instead of `step` if the rule may reach too far for the margin of a block.
  std::function<void(const GridStep&, const Context&)> step_grid;
  /// If set, a quicker way to run a column.
  std::function<void(const Column&)> run_column;
  /// If set, a quicker way to run a large grid; see `FoldedTile`.
  std::optional<FoldedKernels> folded;
};

}  // namespace mizmaze
