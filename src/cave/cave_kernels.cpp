#include "cave/cave_kernels.hpp"

#include <cstddef>

#include "base/errors.hpp"
#include "base/simd.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "cave/cave_kernels.cpp"
#include <hwy/foreach_target.h>

#include <hwy/highway.h>

#include "automaton/counting-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace mizmaze::HWY_NAMESPACE {
namespace {

/// Adds with a rippling carry. The caller knows that the sum fits in `kDigits`.
template <std::size_t kDigits, std::size_t kA, std::size_t kB>
HWY_INLINE Count<kDigits> add_to(const Count<kA>& a, const Count<kB>& b) {
  // Without the braces, GCC for ARM calls a constructor that it has not compiled for NEON.
  Count<kDigits> sum{};
  Bits carry = broadcast(false);
  for (std::size_t i = 0; i < kDigits; ++i) {
    const Count<2> column = add_bits(i < kA ? a.digit[i] : broadcast(false),
                                     i < kB ? b.digit[i] : broadcast(false), carry);
    sum.digit[i] = column.digit[0];
    carry = column.digit[1];
  }
  return sum;
}

/// Tells which counts reach a number that is known only at run time.
template <std::size_t kDigits>
class Threshold {
 public:
  explicit Threshold(int least) {
    for (std::size_t i = 0; i < kDigits; ++i) is_zero_[i] = broadcast(((least >> i) & 1) == 0);
  }

  /// From the lowest digit up: where the threshold has a 1, a count needs a 1 and enough below it;
  /// where it has a 0, either will do.
  HWY_INLINE Bits reached_by(const Count<kDigits>& count) const {
    Bits enough = hn::Or(count.digit[0], is_zero_[0]);
    for (std::size_t i = 1; i < kDigits; ++i) {
      enough =
          hn::OrAnd(hn::And(count.digit[i], enough), is_zero_[i], hn::Or(count.digit[i], enough));
    }
    return enough;
  }

 private:
  Bits is_zero_[kDigits];
};

struct NearRule {
  Threshold<4> crowded;

  HWY_INLINE Bits operator()(const RowSums& above, const RowSums& middle,
                             const RowSums& below) const {
    return crowded.reached_by(add(above.three, middle.three, below.three));
  }
};

/// The cells two to the left and two to the right.
HWY_INLINE Count<2> sum_wings(const Word* at) {
  return add_bits(load_left<2>(at), load_right<2>(at));
}

}  // namespace

void step_near(const Block& block, int r1) {
  sweep_3x3(block, NearRule{Threshold<4>(r1)});
}

/// R2 is R1 (n), plus the wings of the same three rows (w), plus the caps above and below (c).
/// As in `sweep_3x3`, each row is summed once, and the sums roll down a strip.
///
///       c c c
///     w n n n w
///     w n n n w
///     w n n n w
///       c c c
void step_near_and_wide(const Block& block, int r1, int r2) {
  const Threshold<4> crowded(r1);
  const Threshold<5> not_empty(r2 + 1);
  const std::size_t stride = block.stride;
  const std::size_t rows = block.rows;
  for (std::size_t x = 0; x < block.words; x += kVectorWords) {
    const Word* source = block.source + x;
    Word* target = block.target + x;
    Count<2> top = sum_row(source - 2 * stride).three;
    Count<2> above = sum_row(source - stride).three;
    Count<2> middle = sum_row(source).three;
    Count<2> below = sum_row(source + stride).three;
    Count<2> wings_above = sum_wings(source - stride);
    Count<2> wings_middle = sum_wings(source);
    for (std::size_t y = 0; y < rows; ++y, source += stride, target += stride) {
      const Count<2> bottom = sum_row(source + 2 * stride).three;
      const Count<2> wings_below = sum_wings(source + stride);
      const Count<4> near = add(above, middle, below);
      const Count<4> wings = add(wings_above, wings_middle, wings_below);
      const Count<5> wide = add_to<5>(near, add_to<4>(wings, add_to<3>(top, bottom)));
      store(hn::Or(crowded.reached_by(near), hn::Not(not_empty.reached_by(wide))), target);
      top = above;
      above = middle;
      middle = below;
      below = bottom;
      wings_above = wings_middle;
      wings_middle = wings_below;
    }
  }
}

}  // namespace mizmaze::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace mizmaze {

void check_pass(const CavePass& pass) {
  if (pass.r1 < 0 || pass.r1 > kNearCells + 1) {
    throw bad_input("--pass: r1 counts {} cells, so it cannot be {}; use 0 to {}, or {} for never",
                    kNearCells, pass.r1, kNearCells, kNearCells + 1);
  }
  if (pass.r2 > kWideCells) {
    throw bad_input("--pass: r2 counts {} cells, so it cannot be {}; use 0 to {}, or -1 for never",
                    kWideCells, pass.r2, kWideCells);
  }
}

Stencil cave_stencil(const CavePass& pass) {
  if (pass.r2 < 0) {
    return {.step = [=](const Block& block) { MIZMAZE_KERNEL(step_near)(block, pass.r1); }};
  }
  return {.reach = 2, .step = [=](const Block& block) {
            MIZMAZE_KERNEL(step_near_and_wide)(block, pass.r1, pass.r2);
          }};
}

}  // namespace mizmaze
#endif
