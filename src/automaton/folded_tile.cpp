#include "automaton/folded_tile.hpp"

#include <algorithm>
#include <bit>

#include "automaton/unrolled.hpp"
#include "automaton/word.hpp"

namespace mizmaze {
namespace {

constexpr std::size_t kLineBytes = Block::kAlignment * sizeof(Word);
/// Margins included.
constexpr int kMostFoldedWords = 64;
constexpr std::uint32_t kFewestFoldedRows = 256;
constexpr std::uint32_t kMostFoldedRows = 2048;
/// Of each of the two copies of a band.
constexpr std::size_t kBandBytes = std::size_t{12} * 1024;
constexpr std::size_t kMostBandRows = 48;

bool is_own_margin(Size size, Wrap wrap) {
  return words_across(size) <= kMostFoldedWords &&
         (!joins_left_and_right(wrap) || size.width % kWordBits == 0);
}

/// A line to spare keeps a row's two seam bytes from what a kernel writes past the row before.
std::size_t folded_stride(int words) {
  return (divide_up(words, Block::kAlignment) + 1) * kLineBytes;
}

int rows_in_band(std::size_t stride) {
  const std::size_t rows = std::min(kBandBytes / stride, kMostBandRows);
  return static_cast<int>(rows - rows % FoldedRows::kRowMultiple);
}

}  // namespace

bool FoldedTile::suits(Size size, Border border, std::uint64_t steps) {
  constexpr std::uint64_t kFewestSteps = 24;
  return steps >= kFewestSteps && size.height >= kFewestFoldedRows && !border.outside &&
         !border.ring && !has_mirrored_seam(border.wrap);
}

FoldedTile::FoldedTile(Size size, Wrap wrap, unsigned workers)
    : size_(size),
      wrap_(wrap),
      margin_words_(is_own_margin(size, wrap) ? 0 : 1),
      piece_words_(std::min(words_across(size), kMostFoldedWords - 2 * margin_words_)),
      piece_rows_(static_cast<int>(std::clamp<std::size_t>(divide_up(size.height, workers),
                                                           kFewestFoldedRows, kMostFoldedRows))),
      stride_(folded_stride(piece_words_ + 2 * margin_words_)),
      band_rows_(rows_in_band(stride_)),
      copy_bytes_((piece_rows_ + 2 * (kMostSteps + band_rows_ + 1)) * stride_),
      memory_(2 * copy_bytes_ / sizeof(Word)),
      plain_(kMostFoldedWords + 1) {}

std::size_t FoldedTile::count() const {
  return divide_up(words_across(size_), piece_words_) * divide_up(size_.height, piece_rows_);
}

void FoldedTile::run(std::size_t piece, std::span<const BitPlane> from, std::span<BitPlane> to,
                     const Stencil& stencil, int steps) {
  const FoldedKernels& kernels = stencil.folded.value();
  move_to(piece);
  load(from.front(), kernels, steps);
  const auto height = static_cast<int>(size_.height);
  const bool wraps = joins_top_and_bottom(wrap_);
  for (int first = top_ - steps; first < bottom_ + steps; first += band_rows_) {
    for (int step = 0; step < steps; ++step) {
      const int begin = first - step;
      const int end = begin + band_rows_;
      // Bands are run whole or not at all. What they make of rows that do not matter is never read.
      const int reach = steps - 1 - step;
      if (end <= top_ - reach || begin >= bottom_ + reach) continue;
      if (!wraps && (end <= 0 || begin >= height)) continue;
      kernels.step({.source = row(step, begin),
                    .target = row(step + 1, begin),
                    .bytes = static_cast<std::size_t>(row_bytes()),
                    .count = static_cast<std::size_t>(band_rows_),
                    .stride = stride_});
      renew_borders(step + 1, begin, end);
    }
  }
  store(steps, kernels, to.front());
}

void FoldedTile::move_to(std::size_t piece) {
  const std::size_t across = divide_up(words_across(size_), piece_words_);
  left_ = static_cast<int>(piece % across) * piece_words_;
  words_ = std::min(words_across(size_) - left_, piece_words_);
  top_ = static_cast<int>(piece / across) * piece_rows_;
  bottom_ = std::min(top_ + piece_rows_, static_cast<int>(size_.height));

  dead_bits_.clear();
  if (joins_left_and_right(wrap_)) return;
  const auto keep_dead_beside = [&](int grid_x, int side) {
    const int x = grid_x - (left_ - margin_words_) * kWordBits;
    if (x < 0 || x >= row_bytes() * static_cast<int>(FoldedRows::kParts)) return;
    dead_bits_.push_back(
        {x % row_bytes() + side, static_cast<std::uint8_t>(~(1U << (x / row_bytes())))});
  };
  keep_dead_beside(0, -1);
  keep_dead_beside(static_cast<int>(size_.width) - 1, 1);
}

void FoldedTile::load(const BitPlane& grid, const FoldedKernels& kernels, int margin) {
  for (int y = top_ - margin; y < bottom_ + margin; ++y) {
    read_unrolled(grid, wrap_, left_ - margin_words_, y, plain_row());
    kernels.fold(plain_row(), row(0, y));
  }
  renew_borders(0, top_ - margin, bottom_ + margin);
  renew_dead_rows(1, top_ - margin, bottom_ + margin);
}

/// The byte before a row is its last, with each bit moved on to the next part; likewise after it.
void FoldedTile::renew_borders(int generation, int begin, int end) {
  const int bytes = row_bytes();
  const std::size_t stride = stride_;
  std::uint8_t* const first = row(generation, begin);
  const std::uint8_t* const past = row(generation, end);
  for (std::uint8_t* at = first; at < past; at += stride) {
    at[-1] = std::rotl(at[bytes - 1], 1);
    at[bytes] = std::rotr(at[0], 1);
  }
  for (const auto [byte, others] : dead_bits_) {
    for (std::uint8_t* at = first; at < past; at += stride) at[byte] &= others;
  }
  renew_dead_rows(generation, begin, end);
}

void FoldedTile::renew_dead_rows(int generation, int begin, int end) {
  if (joins_top_and_bottom(wrap_)) return;
  for (const int y : {-1, static_cast<int>(size_.height)}) {
    if (y >= begin && y < end) std::fill_n(row(generation, y) - 1, row_bytes() + 2, 0);
  }
}

void FoldedTile::store(int generation, const FoldedKernels& kernels, BitPlane& grid) {
  for (int y = top_; y < bottom_; ++y) {
    kernels.unfold(row(generation, y), plain_row());
    const std::span<Word> words = grid.row(y).subspan(left_, words_);
    std::ranges::copy(plain_row().subspan(margin_words_, words_), words.begin());
    if (left_ + words_ == words_across(size_)) words.back() &= grid.last_word_mask();
  }
}

std::uint8_t* FoldedTile::row(int generation, int y) {
  const int rows_before = y - top_ + kMostSteps + band_rows_ + 1;
  return reinterpret_cast<std::uint8_t*>(memory_.data()) + generation % 2 * copy_bytes_ +
         rows_before * stride_;
}

std::span<Word> FoldedTile::plain_row() {
  return {plain_.data(), static_cast<std::size_t>(words_ + 2 * margin_words_)};
}

}  // namespace mizmaze
