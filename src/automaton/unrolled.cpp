#include "automaton/unrolled.hpp"

#include <algorithm>

#include "automaton/word.hpp"

namespace mizmaze {
namespace {

/// Where a coordinate lies in its copy of the grid.
struct Place {
  int at;
  bool is_odd_copy;
};

Place locate(int position, int period) {
  if (position >= 0 && position < period) return {position, false};
  if (position < 0 && position >= -period) return {position + period, true};
  if (position >= period && position - period < period) return {position - period, true};
  const int copy = (position < 0 ? position - period + 1 : position) / period;
  return {position - copy * period, copy % 2 != 0};
}

Word reversed(Word word) {
  Word mask = ~Word{0};
  for (int half = kWordBits / 2; half > 0; half /= 2) {
    mask ^= mask << half;
    word = ((word >> half) & mask) | ((word & mask) << half);
  }
  return word;
}

/// A row of the grid, continued across the left and right seams.
struct EndlessRow {
  std::span<const Word> even_copies;
  std::span<const Word> odd_copies;
  int width;

  /// The 64 cells from column x on.
  Word word_at(int x) const {
    auto [at, is_odd] = locate(x, width);
    Word word = 0;
    for (int filled = 0; filled < kWordBits;) {
      word |= ((is_odd ? odd_copies : even_copies)[at / kWordBits] >> (at % kWordBits)) << filled;
      const int taken = std::min(kWordBits - at % kWordBits, width - at);
      filled += taken;
      at += taken;
      if (at == width) {
        at = 0;
        is_odd = !is_odd;
      }
    }
    return word;
  }
};

}  // namespace

void read_unrolled(const BitPlane& grid, Wrap wrap, int first, int y, std::span<Word> words) {
  const auto width = static_cast<int>(grid.width());
  const auto height = static_cast<int>(grid.height());
  const int past = first + static_cast<int>(words.size());
  const Place place = locate(y, height);
  if (place.at != y && !joins_top_and_bottom(wrap)) {
    std::ranges::fill(words, 0);
    return;
  }
  const EndlessRow row{grid.row(place.at),
                       grid.row(is_twisted(wrap) ? height - 1 - place.at : place.at), width};
  if (wrap == Wrap::TurnedKlein && place.is_odd_copy) {
    for (int word = first; word < past; ++word) {
      words[word - first] = reversed(row.word_at(width - (word + 1) * kWordBits));
    }
    return;
  }

  // Words that cross no seam are copied as they are.
  const bool has_seams = joins_left_and_right(wrap);
  const int whole_words = has_seams ? width / kWordBits : static_cast<int>(row.even_copies.size());
  const int begin = std::clamp(0, first, past);
  const int end = std::clamp(whole_words, begin, past);
  const auto read_beyond = [&](int from, int to) {
    for (int word = from; word < to; ++word) {
      words[word - first] = has_seams ? row.word_at(word * kWordBits) : 0;
    }
  };
  read_beyond(first, begin);
  if (begin < end) std::copy_n(&row.even_copies[begin], end - begin, &words[begin - first]);
  read_beyond(end, past);
}

}  // namespace mizmaze
