#include "automaton/folded_kernels.hpp"

#include <cstddef>
#include <cstdint>
#include <functional>
#include <utility>

#include "base/simd.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "automaton/folded_kernels.cpp"
#include <hwy/foreach_target.h>

#include <hwy/highway.h>

#include "automaton/counting-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace mizmaze::HWY_NAMESPACE {

#if HWY_TARGET == HWY_AVX2 || HWY_TARGET == HWY_AVX3
namespace {

using ByteTag = hn::Repartition<std::uint8_t, WordTag>;
constexpr std::size_t kVectorBytes = kVectorWords * sizeof(Word);

/// As many as leave their counts in registers, if the loops over them are unrolled.
constexpr std::size_t kRowsAtOnce = HWY_TARGET == HWY_AVX3 ? 4 : 2;
static_assert(FoldedRows::kRowMultiple % kRowsAtOnce == 0);

HWY_INLINE Bits load_bytes(const std::uint8_t* at) {
  return hn::BitCast(WordTag(), hn::LoadU(ByteTag(), at));
}

HWY_INLINE RowSums sum_folded_row(const std::uint8_t* at) {
  const Bits left = load_bytes(at - 1);
  const Bits center = load_bytes(at);
  const Bits right = load_bytes(at + 1);
  return {center, add_bits(left, right), add_bits(left, right, center)};
}

/// Goes down a strip that is one vector wide, so that each row is summed once.
class Strip {
 public:
  HWY_INLINE Strip(const FoldedRows& rows, std::size_t x)
      : source_(rows.source + x),
        target_(rows.target + x),
        stride_(rows.stride),
        above_(sum_folded_row(source_ - stride_)),
        middle_(sum_folded_row(source_)) {}

  HWY_INLINE Bits center() const { return middle_.center; }

  /// Returns `rule(above, middle, below)` for the next row.
  template <typename Rule>
  HWY_INLINE auto read(const Rule& rule) {
    source_ += stride_;
    const RowSums below = sum_folded_row(source_);
    const auto result = rule(above_, middle_, below);
    above_ = middle_;
    middle_ = below;
    return result;
  }

  HWY_INLINE void write(Bits bits) {
    hn::Store(hn::BitCast(ByteTag(), bits), ByteTag(), target_);
    target_ += stride_;
  }

 private:
  const std::uint8_t* source_;
  std::uint8_t* target_;
  std::size_t stride_;
  RowSums above_;
  RowSums middle_;
};

void step_folded_conway(const FoldedRows rows) {
  for (std::size_t x = 0; x < rows.bytes; x += kVectorBytes) {
    Strip strip(rows, x);
    for (std::size_t y = 0; y < rows.count; y += kRowsAtOnce) {
      HWY_UNROLL(4)
      for (std::size_t i = 0; i < kRowsAtOnce; ++i) strip.write(strip.read(ConwayRule()));
    }
  }
}

struct CountNeighbors {
  HWY_INLINE Count<4> operator()(const RowSums& above, const RowSums& middle,
                                 const RowSums& below) const {
    return add(above.three, below.three, middle.sides);
  }
};

/// The compiler drops each term whose coefficient is 0.
template <unsigned kPolynomial>
struct FixedCoefficients {
  HWY_INLINE Bits operator()(std::size_t term) const {
    return broadcast(((kPolynomial >> term) & 1) != 0);
  }
};

/// Bit n of `kTable`, where n has the three lowest digits of the count.
template <unsigned kTable>
HWY_INLINE void look_up(const Count<4>* counts, Bits* found) {
  HWY_UNROLL(4)
  for (std::size_t i = 0; i < kRowsAtOnce; ++i) {
#if HWY_TARGET == HWY_AVX3
    const auto& digit = counts[i].digit;
    found[i] = {_mm512_ternarylogic_epi64(digit[2].raw, digit[1].raw, digit[0].raw, kTable)};
#else
    found[i] = sum_terms<0, 3>(counts[i], FixedCoefficients<polynomial_of(kTable)>());
#endif
  }
}

/// A table that is known when compiling takes one operation or a few, and one that is not takes
/// many. So this is a switch with a case for every table. Its jump is always predicted.
template <unsigned... kTable>
HWY_INLINE void look_up_among(std::integer_sequence<unsigned, kTable...> /*all*/,
                              std::uint8_t table, const Count<4>* counts, Bits* found) {
  static_cast<void>(((table == kTable && (look_up<kTable>(counts, found), true)) || ...));
}

/// The tables take a count of eight for one of 0. This tells whether that is wrong for a set.
constexpr bool eight_differs(unsigned counts) {
  return ((counts ^ (counts >> 8)) & 1) != 0;
}

template <bool kEightDiffers>
void step_folded_counts(const NeighborCounts rule, const FoldedRows rows) {
  constexpr auto kAllTables = std::make_integer_sequence<unsigned, 256>();
  const unsigned flips = rule.birth ^ rule.survival;
  const Bits eight_if_dead = broadcast(eight_differs(rule.birth));
  const Bits eight_flips = broadcast(eight_differs(flips));
  for (std::size_t x = 0; x < rows.bytes; x += kVectorBytes) {
    Strip strip(rows, x);
    for (std::size_t y = 0; y < rows.count; y += kRowsAtOnce) {
      Bits alive[kRowsAtOnce];
      Count<4> counts[kRowsAtOnce];
      HWY_UNROLL(4)
      for (std::size_t i = 0; i < kRowsAtOnce; ++i) {
        alive[i] = strip.center();
        counts[i] = strip.read(CountNeighbors());
      }
      Bits if_dead[kRowsAtOnce] = {};
      Bits flip_if_alive[kRowsAtOnce] = {};
      look_up_among(kAllTables, static_cast<std::uint8_t>(rule.birth), counts, if_dead);
      look_up_among(kAllTables, static_cast<std::uint8_t>(flips), counts, flip_if_alive);
      HWY_UNROLL(4)
      for (std::size_t i = 0; i < kRowsAtOnce; ++i) {
        const Bits next = hn::Xor(if_dead[i], hn::And(alive[i], flip_if_alive[i]));
        const Bits if_eight = hn::Xor(eight_if_dead, hn::And(alive[i], eight_flips));
        strip.write(kEightDiffers ? hn::Xor(next, hn::And(counts[i].digit[3], if_eight)) : next);
      }
    }
  }
}

void fold_row(std::span<const Word> words, std::uint8_t* row) {
  const auto* const bits = reinterpret_cast<const std::uint8_t*>(words.data());
  for (std::size_t x = 0; x < words.size_bytes(); x += kVectorBytes) {
    auto bytes = hn::Zero(ByteTag());
    for (std::size_t part = FoldedRows::kParts; part-- > 0;) {
      const auto alive = hn::LoadMaskBits(ByteTag(), bits + part * words.size() + x / 8);
      bytes = hn::Sub(hn::Add(bytes, bytes), hn::VecFromMask(ByteTag(), alive));
    }
    hn::Store(bytes, ByteTag(), row + x);
  }
}

void unfold_row(const std::uint8_t* row, std::span<Word> words) {
  auto* const bits = reinterpret_cast<std::uint8_t*>(words.data());
  for (std::size_t part = 0; part < FoldedRows::kParts; ++part) {
    const auto bit = hn::Set(ByteTag(), static_cast<std::uint8_t>(1U << part));
    for (std::size_t x = 0; x < words.size_bytes(); x += kVectorBytes) {
      hn::StoreMaskBits(ByteTag(), hn::TestBit(hn::Load(ByteTag(), row + x), bit),
                        bits + part * words.size() + x / 8);
    }
  }
}

}  // namespace

std::optional<FoldedKernels> make_folded_kernels(const NeighborCounts& rule) {
  if (rule == kConwayCounts) return FoldedKernels{fold_row, unfold_row, step_folded_conway};
  const auto step = eight_differs(rule.birth) || eight_differs(rule.survival)
                        ? step_folded_counts<true>
                        : step_folded_counts<false>;
  return FoldedKernels{fold_row, unfold_row, std::bind_front(step, rule)};
}
#else
std::optional<FoldedKernels> make_folded_kernels(const NeighborCounts& /*rule*/) {
  return std::nullopt;
}
#endif

}  // namespace mizmaze::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace mizmaze {

std::optional<FoldedKernels> folded_kernels(const NeighborCounts& counts) {
  return MIZMAZE_KERNEL(make_folded_kernels)(counts);
}

}  // namespace mizmaze
#endif
