// Included once for each SIMD target, hence Highway's toggling guard in place of #pragma once.
#if defined(MIZMAZE_BASE_NOISE_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef MIZMAZE_BASE_NOISE_INL
#undef MIZMAZE_BASE_NOISE_INL
#else
#define MIZMAZE_BASE_NOISE_INL
#endif

#include <hwy/highway.h>

#include <cstdint>
#include <cstring>

#include "base/random.hpp"

HWY_BEFORE_NAMESPACE();
namespace mizmaze::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

/// `noise(key, x)`, `noise(key, x + 1)` and so on, one for each 32-bit lane.
template <typename D>
HWY_INLINE hn::Vec<D> noise_lanes(D d, std::uint64_t key, std::uint32_t x) {
  const auto lane_offsets = hn::Mul(hn::Iota(d, 0), hn::Set(d, kNoiseStride));
  auto v = hn::Add(lane_offsets, hn::Set(d, x * kNoiseStride + static_cast<std::uint32_t>(key)));
  v = hn::Xor(v, hn::ShiftRight<16>(v));
  v = hn::Mul(v, hn::Set(d, kNoiseFirstFactor));
  v = hn::Xor3(v, hn::ShiftRight<15>(v), hn::Set(d, static_cast<std::uint32_t>(key >> 32)));
  v = hn::Mul(v, hn::Set(d, kNoiseSecondFactor));
  v = hn::Xor(v, hn::ShiftRight<15>(v));
  return hn::ShiftRight<1>(v);
}

/// One bit for each lane of a mask, the first lane lowest.
template <typename D>
HWY_INLINE std::uint64_t mask_bits(D d, hn::Mask<D> mask) {
#if HWY_TARGET == HWY_WASM
  // Highway 1.0 takes the lanes out one by one.
  if constexpr (hn::MaxLanes(D()) == 4 && sizeof(hn::TFromD<D>) == 4)
    return wasm_i32x4_bitmask(mask.raw);
  if constexpr (hn::MaxLanes(D()) == 8 && sizeof(hn::TFromD<D>) == 2)
    return wasm_i16x8_bitmask(mask.raw);
#endif
  std::uint8_t bytes[8] = {};
  hn::StoreMaskBits(d, mask, bytes);
  std::uint64_t bits = 0;
  std::memcpy(&bits, bytes, (hn::MaxLanes(d) + 7) / 8);
  return bits;
}

}  // namespace mizmaze::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
