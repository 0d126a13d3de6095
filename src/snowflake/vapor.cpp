// Rounding must not depend on which way a cell faces, or a twelfth would not stand for the whole.
// So opposite neighbors are added first, and of the three sums the largest is added last.

#include "snowflake/vapor.hpp"
#include "base/simd.hpp"

#include <algorithm>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "snowflake/vapor.cpp"
#include <hwy/foreach_target.h>

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace mizmaze::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

/// A run's last vector spills over its end. What lay there is put back, since it may be the ring
/// that holds the density.
void diffuse_runs(const HexField& field, const float* HWY_RESTRICT from,
                  const float* HWY_RESTRICT open, float* HWY_RESTRICT to, float own, float shared) {
  const hn::ScalableTag<float> d;
  const std::size_t lanes = hn::Lanes(d);
  const std::size_t stride = field.stride();
  // Less than this counts as none, before it dwindles to the slow subnormal numbers.
  const auto trace = hn::Set(d, 1e-20F);
  for (const HexField::Run run : field.runs()) {
    const auto beyond = hn::LoadU(d, to + run.end);
    for (std::size_t i = run.begin; i < run.end; i += lanes) {
      const float* cell = from + i;
      const auto first = hn::Add(hn::LoadU(d, cell - 1), hn::LoadU(d, cell + 1));
      const auto second = hn::Add(hn::LoadU(d, cell - stride), hn::LoadU(d, cell + stride));
      const auto third = hn::Add(hn::LoadU(d, cell - stride - 1), hn::LoadU(d, cell + stride + 1));
      const auto larger = hn::Max(first, second);
      const auto sum =
          hn::Add(hn::Add(hn::Min(first, second), hn::Min(larger, third)), hn::Max(larger, third));
      const auto mixed =
          hn::Add(hn::Mul(sum, hn::Set(d, shared)), hn::Mul(hn::LoadU(d, cell), hn::Set(d, own)));
      const auto kept = hn::Mul(mixed, hn::LoadU(d, open + i));
      hn::StoreU(hn::IfThenElseZero(hn::Gt(kept, trace), kept), d, to + i);
    }
    hn::StoreU(beyond, d, to + run.end);
  }
}

}  // namespace mizmaze::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace mizmaze {
namespace {

/// Room for the widest vector after the last run.
constexpr std::size_t kSpill = 64;

}  // namespace

Vapor::Vapor(const HexField& field, float density)
    : field_(field),
      density_(density),
      now_(field.size() + kSpill, density),
      before_(now_),
      open_(now_.size(), 1) {}

void Vapor::diffuse(float own, float shared) {
  field_.mirror(now_);
  now_.swap(before_);
  MIZMAZE_KERNEL(diffuse_runs)(field_, before_.data(), open_.data(), now_.data(), own, shared);
}

float Vapor::around(HexField::Index cell) const {
  const auto neighbors = field_.neighbors(cell);
  std::array<float, 3> pairs{};
  for (std::size_t i = 0; i < 3; ++i) pairs[i] = now_[neighbors[i]] + now_[neighbors[i + 3]];
  std::ranges::sort(pairs);
  return pairs[0] + pairs[1] + pairs[2];
}

void Vapor::close(HexField::Index cell) {
  now_[cell] = 0;
  open_[cell] = 0;
}

void Vapor::set_density(float density) {
  if (density == density_ || density_ == 0) return;
  const float factor = density / density_;
  for (float& value : now_) value *= factor;
  before_ = now_;
  density_ = density;
}

}  // namespace mizmaze
#endif
