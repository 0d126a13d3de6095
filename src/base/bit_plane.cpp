#include "mizmaze/bit_plane.hpp"

#include <algorithm>
#include <bit>

#include "base/simd.hpp"
#include "base/work.hpp"

// Compiled for each target to get the CPU's own instruction for counting bits.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "base/bit_plane.cpp"
#include <hwy/foreach_target.h>

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace mizmaze::HWY_NAMESPACE {

std::uint64_t count_bits(std::span<const BitPlane::Word> words) {
  std::uint64_t total = 0;
  for (const BitPlane::Word word : words) total += std::popcount(word);
  return total;
}

}  // namespace mizmaze::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace mizmaze {

BitPlane::BitPlane(Size size)
    : size_(size), words_per_row_(words_for(size.width)), words_(words_per_row_ * size.height) {
  std::ranges::fill(words_, 0);
}

// The system maps each page when it is first written to, which takes longer than most passes over
// the bits do.
BitPlane::BitPlane(Size size, const Context& context)
    : size_(size), words_per_row_(words_for(size.width)), words_(words_per_row_ * size.height) {
  constexpr std::size_t kWordsAtOnce = std::size_t{1} << 18;
  const std::size_t parts = (words_.size() + kWordsAtOnce - 1) / kWordsAtOnce;
  parallel_for(context, {}, parts, [&](std::size_t part, unsigned /*worker*/) {
    const std::size_t first = part * kWordsAtOnce;
    std::fill_n(&words_[first], std::min(kWordsAtOnce, words_.size() - first), 0);
  });
}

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
  return MIZMAZE_KERNEL(count_bits)(words_);
}

}  // namespace mizmaze
#endif
