#include "mizmaze/bit_plane.hpp"

#include <algorithm>
#include <bit>

namespace mizmaze {

void BitPlane::set_run(std::uint32_t begin, std::uint32_t end, std::uint32_t y, bool value) {
  const std::span<Word> words = row(y);
  while (begin < end) {
    const std::uint32_t shift = begin % kWordBits;
    const std::uint32_t length = std::min(end - begin, kWordBits - shift);
    const Word run = (~Word{0} >> (kWordBits - length)) << shift;
    Word& word = words[begin / kWordBits];
    word = value ? word | run : word & ~run;
    begin += length;
  }
}

void BitPlane::invert() {
  if (words_.empty()) return;
  for (Word& word : words_) word = ~word;
  for (std::uint32_t y = 0; y < height(); ++y) row(y).back() &= last_word_mask();
}

std::uint64_t BitPlane::count() const {
  std::uint64_t total = 0;
  for (const Word word : words_) total += std::popcount(word);
  return total;
}

}  // namespace mizmaze
