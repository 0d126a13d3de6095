#include "automaton/tile.hpp"

#include <algorithm>
#include <utility>

#include "automaton/unrolled.hpp"
#include "automaton/word.hpp"

namespace mizmaze {
namespace {

constexpr Word kAllBits = ~Word{0};
/// A kernel goes over the rows once for each vector, so they should fit the first-level cache.
constexpr int kBandRows = 36;

std::size_t pieces_across(Size size) {
  return divide_up(words_across(size), Tile::kWords);
}

/// A seam must join whole words of one row.
bool can_renew_side_margins(Size size, std::size_t planes, Wrap wrap) {
  if (planes > 1 || pieces_across(size) > 1) return false;
  return !joins_left_and_right(wrap) ||
         (size.width % kWordBits == 0 && (wrap == Wrap::Ring || wrap == Wrap::Torus));
}

}  // namespace

std::size_t Tile::count(Size size) {
  return pieces_across(size) * divide_up(size.height, kRows);
}

Tile::Tile(Size size, std::size_t planes, Border border)
    : size_(size),
      border_(border),
      skipped_(can_renew_side_margins(size, planes, border.wrap) ? 1 : 0),
      stride_(divide_up(std::min(words_across(size), kWords) + 2, Block::kAlignment) *
              Block::kAlignment),
      plane_stride_(stride_ * (std::min<std::size_t>(size.height, kRows) + 2 * kMarginRows)),
      // Kernels read one word before the first row and after the last.
      memory_(2 * (planes * plane_stride_ + Block::kAlignment)),
      current_(memory_.data() + Block::kAlignment - skipped_),
      next_(current_ + planes * plane_stride_) {}

void Tile::run(std::size_t piece, std::span<const BitPlane> from, std::span<BitPlane> to,
               const Stencil& stencil, int steps) {
  move_to(piece);
  const int reach = stencil.reach;
  for (std::size_t plane = 0; plane < from.size(); ++plane) load(from[plane], plane, steps * reach);

  for (int steps_left = steps - 1; steps_left >= 0; --steps_left) {
    // Only the rows that can still affect the piece.
    int begin = top_ - steps_left * reach;
    int end = bottom_ + steps_left * reach;
    if (!joins_top_and_bottom(border_.wrap)) {
      begin = std::max(begin, 0);
      end = std::min(end, static_cast<int>(size_.height));
    }
    for (std::size_t plane = 0; plane < from.size(); ++plane) {
      hold_border(plane, begin - reach, end + reach);
    }
    // Kernels for several planes would spoil the last band, since they use its rows as scratch.
    const int band_rows = from.size() == 1 ? kBandRows : end - begin;
    for (int y = begin; y < end; y += band_rows) step(stencil, y, std::min(y + band_rows, end));
    std::swap(current_, next_);
  }

  for (std::size_t plane = 0; plane < to.size(); ++plane) {
    hold_border(plane, top_, bottom_);
    store(plane, to[plane]);
  }
}

void Tile::step(const Stencil& stencil, int begin, int end) {
  stencil.step({.source = current_ + offset(0, begin) + skipped_,
                .target = next_ + offset(0, begin) + skipped_,
                .words = computed_words(),
                .rows = static_cast<std::size_t>(end - begin),
                .stride = stride_,
                .plane_stride = plane_stride_});
  renew_seam(next_, begin, end);
}

void Tile::move_to(std::size_t piece) {
  left_ = static_cast<int>(piece % pieces_across(size_)) * kWords;
  words_ = std::min(words_across(size_) - left_, kWords);
  top_ = static_cast<int>(piece / pieces_across(size_)) * kRows;
  bottom_ = std::min(top_ + kRows, static_cast<int>(size_.height));

  held_columns_.clear();
  if (joins_left_and_right(border_.wrap)) return;
  const int last_word = words_across(size_) - 1;
  const Word last_cell = Word{1} << ((size_.width - 1) % kWordBits);
  hold_column(-1, kAllBits, border_.outside);
  hold_column(last_word, ~(last_cell | (last_cell - 1)), border_.outside);
  hold_column(last_word + 1, kAllBits, border_.outside);
  if (border_.ring) {
    hold_column(0, 1, true);
    hold_column(last_word, last_cell, true);
  }
}

void Tile::hold_column(int grid_word, Word held, bool value) {
  const int word = grid_word - left_ + 1;
  if (held == 0 || word < 0 || word >= words_ + 2) return;
  held_columns_.push_back({.word = word, .free_bits = ~held, .set_bits = value ? held : 0});
}

/// `hold_border` then overwrites what lies beyond the sides that do not wrap.
void Tile::load(const BitPlane& grid, std::size_t plane, int margin) {
  for (int y = top_ - margin; y < bottom_ + margin; ++y) {
    read_unrolled(grid, border_.wrap, left_ - 1 + skipped_, y,
                  std::span(current_ + offset(plane, y) + skipped_, computed_words()));
  }
  renew_seam(current_, top_ - margin, bottom_ + margin);
}

/// Restores the cells that `Border` fixes, in the grid's rows from `begin` up to `end`.
void Tile::hold_border(std::size_t plane, int begin, int end) {
  if (joins_top_and_bottom(border_.wrap)) return;
  const auto height = static_cast<int>(size_.height);
  const auto fill_row = [&](int y, bool value) {
    std::fill_n(current_ + offset(plane, y), words_ + 2, value ? kAllBits : 0);
  };
  for (int y = begin; y < 0; ++y) fill_row(y, border_.outside);
  for (int y = height; y < end; ++y) fill_row(y, border_.outside);
  if (border_.ring && begin <= 0) fill_row(0, true);
  if (border_.ring && end >= height) fill_row(height - 1, true);

  const std::size_t stride = stride_;
  const std::size_t first = offset(plane, std::max(begin, 0));
  const std::size_t past = offset(plane, std::min(end, height));
  for (const auto [word, free_bits, set_bits] : held_columns_) {
    for (std::size_t at = first + word; at < past; at += stride) {
      current_[at] = (current_[at] & free_bits) | set_bits;
    }
  }
}

void Tile::renew_seam(Word* copy, int begin, int end) const {
  if (skipped_ == 0 || !joins_left_and_right(border_.wrap)) return;
  const std::size_t stride = stride_;
  const int words = words_;
  const Word* const past = copy + offset(0, end);
  for (Word* row = copy + offset(0, begin); row < past; row += stride) {
    row[0] = row[words];
    row[words + 1] = row[1];
  }
}

void Tile::store(std::size_t plane, BitPlane& grid) const {
  const Word last_word_mask =
      left_ + words_ == words_across(size_) ? grid.last_word_mask() : kAllBits;
  for (int y = top_; y < bottom_; ++y) {
    const Word* copy = current_ + offset(plane, y) + 1;
    const std::span<Word> row = grid.row(y).subspan(left_, words_);
    std::copy_n(copy, words_ - 1, row.begin());
    row.back() = copy[words_ - 1] & last_word_mask;
  }
}

std::size_t Tile::offset(std::size_t plane, int y) const {
  return plane * plane_stride_ + static_cast<std::size_t>(y - top_ + kMarginRows) * stride_;
}

}  // namespace mizmaze
