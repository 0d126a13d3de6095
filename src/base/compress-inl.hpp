// Included once for each SIMD target, hence Highway's toggling guard in place of #pragma once.
#if defined(MIZMAZE_BASE_COMPRESS_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef MIZMAZE_BASE_COMPRESS_INL
#undef MIZMAZE_BASE_COMPRESS_INL
#else
#define MIZMAZE_BASE_COMPRESS_INL
#endif

#include <hwy/highway.h>

#include <array>
#include <bit>
#include <cstdint>

#include "base/noise-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace mizmaze::HWY_NAMESPACE {

/// For each mask, the indexes of its set lanes: 0b1010 gives {1, 3, 0, 0}.
template <std::size_t kLanes>
inline constexpr auto kSetLanes = [] {
  std::array<std::array<std::uint8_t, kLanes>, std::size_t{1} << kLanes> table{};
  for (std::size_t mask = 0; mask < table.size(); ++mask) {
    std::size_t count = 0;
    for (std::uint8_t lane = 0; lane < kLanes; ++lane) {
      if (((mask >> lane) & 1) != 0) table[mask][count++] = lane;
    }
  }
  return table;
}();

/// For each mask of four lanes, the numbers of its set lanes' bytes.
inline constexpr auto kSetBytes = [] {
  std::array<std::array<std::uint8_t, 16>, 16> table{};
  for (std::size_t mask = 0; mask < table.size(); ++mask) {
    for (std::size_t byte = 0; byte < 16; ++byte) {
      table[mask][byte] =
          static_cast<std::uint8_t>(byte % 4 + std::size_t{4} * kSetLanes<4>[mask][byte / 4]);
    }
  }
  return table;
}();

/// Stores the lanes that a mask selects, packed together, for any number of 32-bit vectors. A whole
/// vector is written each time.
///
/// Without AVX-512, Highway 1.0's `Compress` built by GCC copies its table to the stack on every
/// call, which makes it some twenty times slower than this.
template <typename D>
class Compressor {
 public:
  Compressor(D d, hn::Mask<D> mask) : bits_(mask_bits(d, mask)), lanes_(set_lanes(mask)) {}

  HWY_INLINE void store(hn::Vec<D> values, hn::TFromD<D>* to) const {
#if HWY_TARGET == HWY_WASM
    // Highway 1.0 looks the bytes up one by one.
    wasm_v128_store(to, wasm_i8x16_swizzle(values.raw, lanes_.raw));
#else
    hn::StoreU(hn::TableLookupLanes(values, hn::IndicesFromVec(D(), lanes_)), D(), to);
#endif
  }

  std::size_t count() const { return std::popcount(bits_); }

 private:
  static constexpr std::size_t kLanes = hn::MaxLanes(D());

  HWY_INLINE hn::Vec<D> set_lanes([[maybe_unused]] hn::Mask<D> mask) const {
#if HWY_TARGET == HWY_WASM
    return {wasm_v128_load(kSetBytes[bits_].data())};
#else
    if constexpr (kLanes == 1) {
      return hn::Zero(D());
    } else if constexpr (kLanes > 8) {
      // Once for all vectors: on AMD's CPUs each compress waits for the last, and a permute does
      // not.
      return hn::Compress(hn::Iota(D(), 0), mask);
    } else {
      const auto bytes = hn::LoadU(hn::Rebind<std::uint8_t, D>(), kSetLanes<kLanes>[bits_].data());
      return hn::PromoteTo(D(), bytes);
    }
#endif
  }

  std::uint64_t bits_;
  hn::Vec<D> lanes_;
};

}  // namespace mizmaze::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
