#pragma once

#include <cstdint>

#include "base/errors.hpp"
#include "base/random.hpp"
#include "grid/grid.hpp"
#include "grid/topology.hpp"

namespace mizmaze {

/// How much a generator favors horizontal and vertical passages between square cells. Neither
/// weight is ever 0, so no choice is left without an answer.
class Bias {
 public:
  static constexpr int kMost = 99;

  Bias() = default;
  explicit Bias(int percent) : percent_(percent) {
    if (percent < -kMost || percent > kMost) {
      throw bad_input("--bias must be from {} to {}", -kMost, kMost);
    }
  }
  Bias(int percent, const Grid& grid) : Bias(percent) {
    if (!grid.is_lattice()) first_stair_ = own_tiling(grid).first_stair;
  }

  bool is_even() const { return percent_ == 0; }
  std::uint32_t horizontal() const { return kEven + percent_; }
  std::uint32_t vertical() const { return kEven - percent_; }
  std::uint32_t weight(EdgeId edge) const {
    if (edge >= first_stair_) return kEven;
    return edge % 2 == kEastEdge ? horizontal() : vertical();
  }

  /// Tosses a coin between the two directions.
  bool picks_horizontal(Random& random) const { return random.below(2 * kEven) < horizontal(); }
  /// A `noise` is below this with the chance that belongs to a weight.
  static std::uint32_t noise_threshold(std::uint32_t weight) {
    return kNoiseRange / (2 * kEven) * weight;
  }

 private:
  static constexpr int kEven = 100;

  int percent_ = 0;
  EdgeId first_stair_ = ~EdgeId{0};
};

}  // namespace mizmaze
