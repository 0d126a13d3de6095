#include "grid/random_fill.hpp"

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <span>

#include "base/errors.hpp"
#include "base/limits.hpp"
#include "base/random.hpp"
#include "base/simd.hpp"
#include "base/work.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "grid/random_fill.cpp"
#include <hwy/foreach_target.h>

#include <hwy/highway.h>

#include "base/noise-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace mizmaze::HWY_NAMESPACE {

/// Sets the bits whose noise is at most `highest`, which is -1 for none. Noise has 31 bits, so the
/// signed comparison that every CPU has will do.
void fill_row(std::span<BitPlane::Word> row, std::uint64_t key, std::uint32_t x,
              std::int32_t highest) {
  const hn::CappedTag<std::uint32_t, BitPlane::kWordBits> d;
  const hn::RebindToSigned<decltype(d)> di;
  constexpr auto kLanes = static_cast<std::uint32_t>(hn::MaxLanes(d));
  const auto limit = hn::Set(di, highest);
  for (BitPlane::Word& word : row) {
    BitPlane::Word clear = 0;
    for (std::uint32_t bit = 0; bit < BitPlane::kWordBits; bit += kLanes) {
      const auto values = hn::BitCast(di, noise_lanes(d, key, x + bit));
      clear |= mask_bits(di, hn::Gt(values, limit)) << bit;
    }
    word = ~clear;
    x += BitPlane::kWordBits;
  }
}

}  // namespace mizmaze::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace mizmaze {

void check_percentage(double percent, const Message& option) {
  if (percent >= 0 && percent <= 100) return;
  throw bad_input("{}: {} is not a percentage; use 0 to 100", option, percent);
}

BitPlane random_fill(Size size, Seed seed, double percent, const Context& context,
                     Position corner) {
  constexpr std::size_t kWordsPerBand = std::size_t{1} << 14;
  check_percentage(percent, "--fill");
  BitPlane bits(limits::checked_size(size), context);

  const auto highest = static_cast<std::int32_t>(std::ceil(percent / 100 * kNoiseRange) - 1);
  const std::size_t band_rows = std::max<std::size_t>(1, kWordsPerBand / bits.words_per_row());
  const std::size_t bands = (size.height + band_rows - 1) / band_rows;
  parallel_for(context, "filling", bands, [&](std::size_t band, unsigned /*worker*/) {
    const std::size_t end = std::min<std::size_t>(size.height, (band + 1) * band_rows);
    for (auto y = static_cast<std::uint32_t>(band * band_rows); y < end; ++y) {
      MIZMAZE_KERNEL(fill_row)(bits.row(y), row_key(seed, corner.y + y),
                               static_cast<std::uint32_t>(corner.x), highest);
      bits.row(y).back() &= bits.last_word_mask();
    }
  });
  return bits;
}

}  // namespace mizmaze
#endif
