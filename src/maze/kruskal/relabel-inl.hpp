// Included once for each SIMD target, hence Highway's toggling guard in place of #pragma once.
#if defined(MIZMAZE_KRUSKAL_RELABEL_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef MIZMAZE_KRUSKAL_RELABEL_INL
#undef MIZMAZE_KRUSKAL_RELABEL_INL
#else
#define MIZMAZE_KRUSKAL_RELABEL_INL
#endif

#include <hwy/highway.h>

#include <cstdint>

#include "maze/kruskal/tile_scratch.hpp"

// Looks up the new labels of a vector of edges. Each 32-bit lane holds an edge's two components.

HWY_BEFORE_NAMESPACE();
namespace mizmaze::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

using EndsTag = hn::ScalableTag<std::uint32_t>;
using EdgeEnds = hn::Vec<EndsTag>;

HWY_INLINE EdgeEnds gather_labels(const TileScratch& scratch, EdgeEnds ends) {
  const auto low_half = hn::Set(EndsTag(), 0xffff);
  // Gathers have no 16-bit lanes, so each label comes with the next one in its high half.
  const auto gather = [&](EdgeEnds labels) HWY_ATTR {
    const auto offsets = hn::BitCast(hn::RebindToSigned<EndsTag>(), hn::Add(labels, labels));
    return hn::GatherOffset(
        EndsTag(), reinterpret_cast<const std::uint32_t*>(scratch.new_label.data()), offsets);
  };
  return hn::OrAnd(hn::ShiftLeft<16>(gather(hn::ShiftRight<16>(ends))),
                   gather(hn::And(ends, low_half)), low_half);
}

#if HWY_TARGET == HWY_AVX3

HWY_INLINE std::uint16_t lowest_label(__m512i labels) {
  const __m256i half =
      _mm256_min_epu16(_mm512_castsi512_si256(labels), _mm512_extracti64x4_epi64(labels, 1));
  const __m128i quarter =
      _mm_min_epu16(_mm256_castsi256_si128(half), _mm256_extracti128_si256(half, 1));
  return static_cast<std::uint16_t>(_mm_cvtsi128_si32(_mm_minpos_epu16(quarter)));
}

/// `window[offset % kCount]` for each lane. One permute, which Highway 1.0 lacks, covers 64 labels.
template <std::int16_t kCount>
HWY_INLINE __m512i permute_labels(const std::uint16_t* window, __m512i offsets) {
  constexpr std::int16_t kHalf = kCount / 2;
  if constexpr (kCount == 64) {
    return _mm512_permutex2var_epi16(_mm512_loadu_si512(window), offsets,
                                     _mm512_loadu_si512(window + kHalf));
  } else {
    return _mm512_mask_blend_epi16(_mm512_test_epi16_mask(offsets, _mm512_set1_epi16(kHalf)),
                                   permute_labels<kHalf>(window, offsets),
                                   permute_labels<kHalf>(window + kHalf, offsets));
  }
}

/// Edges and components are both in raster order, so the labels of neighbors in the list nearly
/// always lie in one small window of the table. Terminals lie far off, but keep their labels.
HWY_INLINE EdgeEnds relabel(const TileScratch& scratch, EdgeEnds ends) {
  const auto all = [](std::uint32_t label)
                       HWY_ATTR { return _mm512_set1_epi16(static_cast<std::int16_t>(label)); };
  const __mmask32 changes = _mm512_cmpge_epu16_mask(ends.raw, all(scratch.terminals));
  const std::uint16_t first =
      lowest_label(_mm512_mask_blend_epi16(changes, all(scratch.components), ends.raw));
  const __m512i offsets = _mm512_sub_epi16(ends.raw, all(first));
  if (HWY_UNLIKELY(_mm512_mask_cmpge_epu16_mask(changes, offsets, all(kLabelWindow)) != 0))
    return gather_labels(scratch, ends);
  const __m512i labels = permute_labels<kLabelWindow>(&scratch.new_label[first], offsets);
  return {_mm512_mask_blend_epi16(changes, ends.raw, labels)};
}

#else

HWY_INLINE EdgeEnds relabel(const TileScratch& scratch, EdgeEnds ends) {
  return gather_labels(scratch, ends);
}

#endif

}  // namespace mizmaze::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
