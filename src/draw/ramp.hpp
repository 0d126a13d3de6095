#pragma once

#include <cstddef>
#include <cstdint>

namespace mizmaze {

/// Finds a position's color in a table of `kSize` colors, which it runs through `repeat` times.
class Ramp {
 public:
  /// 360 steps, so that up to seven listed colors are each met exactly.
  static constexpr std::size_t kSize = 361;

  explicit Ramp(std::uint32_t repeat) : steps_(static_cast<double>(kSteps * repeat)) {}

  /// `position` is from 0 to 1.
  std::size_t index(double position) const {
    const std::size_t step = (static_cast<std::size_t>(2 * position * steps_) + 1) / 2;
    return step <= kSteps ? step : step % kSteps;
  }

 private:
  static constexpr std::size_t kSteps = kSize - 1;

  double steps_;
};

}  // namespace mizmaze
