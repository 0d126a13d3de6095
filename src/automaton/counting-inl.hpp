// Included once for each SIMD target, hence Highway's toggling guard in place of #pragma once.
#if defined(MIZMAZE_AUTOMATON_COUNTING_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef MIZMAZE_AUTOMATON_COUNTING_INL
#undef MIZMAZE_AUTOMATON_COUNTING_INL
#else
#define MIZMAZE_AUTOMATON_COUNTING_INL
#endif

#include <hwy/highway.h>

#include <cstddef>

#include "automaton/stencil.hpp"
#include "mizmaze/rule.hpp"

// Bit-sliced counting. A vector holds one bit for each of some hundreds of cells in a row, and a
// number for each of those cells takes one vector for each binary digit. Adders built of AND, OR
// and XOR then count the neighbors of all the cells at once.

HWY_BEFORE_NAMESPACE();
namespace mizmaze::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

using Word = BitPlane::Word;
using WordTag = hn::CappedTag<Word, Block::kAlignment>;
using Bits = hn::Vec<WordTag>;

inline constexpr std::size_t kVectorWords = hn::MaxLanes(WordTag());

/// A number for each cell, lowest digit first.
template <std::size_t kDigits>
struct Count {
  Bits digit[kDigits];
};

/// The same bit for every cell.
HWY_INLINE Bits broadcast(bool bit) {
  return hn::Set(WordTag(), bit ? ~Word{0} : Word{0});
}

HWY_INLINE Bits load(const Word* at) {
  return hn::Load(WordTag(), at);
}

HWY_INLINE void store(Bits bits, Word* at) {
  hn::Store(bits, WordTag(), at);
}

/// The 64 bits from bit `kFirst` of `low` on, which continue in `high`.
template <int kFirst>
HWY_INLINE Bits straddle(Bits low, Bits high) {
#if HWY_TARGET == HWY_AVX3
  // With a select and a rotation of one instruction each, this saves a third.
  const Bits from_low = hn::Set(WordTag(), ~Word{0} << kFirst);
  return hn::RotateRight<kFirst>(hn::IfVecThenElse(from_low, low, high));
#else
  return hn::Or(hn::ShiftRight<kFirst>(low), hn::ShiftLeft<64 - kFirst>(high));
#endif
}

/// For each cell, the one `kDistance` to its left. A second load, one word back, supplies the bits
/// that cross from word to word, so no lanes are shuffled.
template <int kDistance>
HWY_INLINE Bits load_left(const Word* at) {
  return straddle<64 - kDistance>(hn::LoadU(WordTag(), at - 1), load(at));
}

template <int kDistance>
HWY_INLINE Bits load_right(const Word* at) {
  return straddle<kDistance>(load(at), hn::LoadU(WordTag(), at + 1));
}

HWY_INLINE Count<2> add_bits(Bits a, Bits b) {
  return {{hn::Xor(a, b), hn::And(a, b)}};
}

/// A full adder.
HWY_INLINE Count<2> add_bits(Bits a, Bits b, Bits c) {
#if HWY_TARGET == HWY_AVX3
  // One instruction takes any truth table of three inputs, but compilers miss this one.
  constexpr int kMajority = 0b1110'1000;
  return {{hn::Xor3(a, b, c), {_mm512_ternarylogic_epi64(a.raw, b.raw, c.raw, kMajority)}}};
#else
  const Bits odd = hn::Xor(a, b);
  return {{hn::Xor(odd, c), hn::OrAnd(hn::And(a, b), odd, c)}};
#endif
}

HWY_INLINE Count<4> add(const Count<2>& a, const Count<2>& b, const Count<2>& c) {
  const Count<2> ones = add_bits(a.digit[0], b.digit[0], c.digit[0]);
  const Count<2> pairs = add_bits(a.digit[1], b.digit[1], c.digit[1]);
  const Count<2> twos = add_bits(pairs.digit[0], ones.digit[1]);
  const Count<2> fours = add_bits(pairs.digit[1], twos.digit[1]);
  return {{ones.digit[0], twos.digit[0], fours.digit[0], fours.digit[1]}};
}

/// What one row adds to the 3x3 blocks that contain it.
struct RowSums {
  Bits center;
  /// Left and right.
  Count<2> sides;
  /// Left, right and center.
  Count<2> three;
};

HWY_INLINE RowSums sum_row(const Word* at) {
  const Bits left = load_left<1>(at);
  const Bits center = load(at);
  const Bits right = load_right<1>(at);
  return {center, add_bits(left, right), add_bits(left, right, center)};
}

/// Conway's Life needs no full count. A cell has two or three neighbors when exactly one of the
/// four bits that are worth two is set; it then lives if the count is odd or it is alive already.
struct ConwayRule {
  HWY_INLINE Bits operator()(const RowSums& above, const RowSums& middle,
                             const RowSums& below) const {
    const Count<2> ones =
        add_bits(above.three.digit[0], below.three.digit[0], middle.sides.digit[0]);
    const Count<2> twos =
        add_bits(above.three.digit[1], below.three.digit[1], middle.sides.digit[1]);
    const Bits exactly_one = hn::AndNot(twos.digit[1], hn::Xor(twos.digit[0], ones.digit[1]));
    return hn::And(exactly_one, hn::Or(ones.digit[0], middle.center));
  }
};

/// Any set of counts is a polynomial in their digits, with AND as product and XOR as sum (the
/// algebraic normal form). Term n is the product of the digits that are set in n, and bit n of the
/// result is its coefficient. That takes two operations a term, where multiplexers take three.
constexpr unsigned polynomial_of(unsigned counts) {
  counts ^= (counts & 0x5555) << 1;
  counts ^= (counts & 0x3333) << 2;
  counts ^= (counts & 0x0f0f) << 4;
  counts ^= (counts & 0x00ff) << 8;
  return counts;
}

/// Horner's scheme over the lowest `kDigits` digits, for the terms from `kFirst` on.
template <std::size_t kFirst, std::size_t kDigits, typename Coefficients>
HWY_INLINE Bits sum_terms(const Count<4>& count, const Coefficients& coefficients) {
  if constexpr (kDigits == 0) {
    return coefficients(kFirst);
  } else {
    constexpr std::size_t kTop = kDigits - 1;
    const Bits without_top = sum_terms<kFirst, kTop>(count, coefficients);
    const Bits with_top = sum_terms<kFirst + (1U << kTop), kTop>(count, coefficients);
    return hn::Xor(without_top, hn::And(count.digit[kTop], with_top));
  }
}

/// Writes `rule(above, middle, below)` for a whole block. It goes down one strip of vectors at a
/// time, so that each row is summed once, and its sums stay in registers for their three uses.
template <typename Rule>
HWY_INLINE void sweep_3x3(Block block, const Rule& rule) {
  for (std::size_t x = 0; x < block.words; x += kVectorWords) {
    const Word* source = block.source + x;
    Word* target = block.target + x;
    RowSums above = sum_row(source - block.stride);
    RowSums middle = sum_row(source);
    for (std::size_t y = 0; y < block.rows; ++y) {
      source += block.stride;
      const RowSums below = sum_row(source);
      store(rule(above, middle, below), target);
      target += block.stride;
      above = middle;
      middle = below;
    }
  }
}

/// In a column of words, each lane has a row. Its cells are summed down and then across, where
/// `sweep_3x3` sums across and then down, so a rule must be the same when mirrored on a diagonal.
template <typename Rule>
HWY_INLINE Bits apply_in_column(Bits above, Bits center, Bits below, const Rule& rule) {
  const RowSums middle{center, add_bits(above, below), add_bits(above, below, center)};
  RowSums left = middle;
  RowSums right = middle;
  left.three = {{hn::ShiftLeft<1>(middle.three.digit[0]), hn::ShiftLeft<1>(middle.three.digit[1])}};
  right.three = {
      {hn::ShiftRight<1>(middle.three.digit[0]), hn::ShiftRight<1>(middle.three.digit[1])}};
  return rule(left, middle, right);
}

/// Calls `step_at(rows)` to replace a vector of rows by what those just below it become. So each
/// step loses the first and the last row, and moves the others up by one.
template <typename StepAt>
HWY_INLINE void sweep_column(Column column, const StepAt& step_at) {
  for (int step = 0; step < column.steps; ++step) {
    column.count -= 2;
    for (std::size_t y = 0; y < column.count; y += kVectorWords) step_at(column.rows + y);
  }
}

HWY_INLINE Bits load_anywhere(const Word* at) {
  return hn::LoadU(WordTag(), at);
}

}  // namespace mizmaze::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
