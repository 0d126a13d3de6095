#pragma once

#include <algorithm>
#include <cstdint>
#include <limits>
#include <numbers>

#include "base/limits.hpp"
#include "grid/topology.hpp"

namespace mizmaze {

/// A path's length as a whole number, so that no sum is rounded and every platform finds one path.
using PathCost = std::int64_t;
inline constexpr PathCost kNoPathCost = std::numeric_limits<PathCost>::max() / 2;

/// What steps cost. No fraction with smaller terms is as near to the root of 2 as a diagonal over
/// a straight step, so costs sort as the true lengths do for any path that a map can hold.
class StepCosts {
 public:
  static constexpr PathCost kStraight = 543'339'720;

  /// Without diagonals, one stands for the two straight steps round it.
  explicit StepCosts(bool has_diagonals) : diagonal_(has_diagonals ? kDiagonal : 2 * kStraight) {}

  /// Where nothing is in the way.
  PathCost between(CellPosition a, CellPosition b) const {
    const PathCost across = std::max(a.x, b.x) - std::min(a.x, b.x);
    const PathCost down = std::max(a.y, b.y) - std::min(a.y, b.y);
    return std::max(across, down) * kStraight + std::min(across, down) * (diagonal_ - kStraight);
  }

  /// Counts the steps of both kinds again: modulo a straight step, a diagonal is its own inverse.
  static double length_of(PathCost cost) {
    const PathCost diagonals = cost % kStraight * kDiagonal % kStraight;
    const PathCost straights = (cost - diagonals * kDiagonal) / kStraight;
    return static_cast<double>(straights) + static_cast<double>(diagonals) * std::numbers::sqrt2;
  }

 private:
  static constexpr PathCost kDiagonal = 768'398'401;
  static_assert(kDiagonal * kDiagonal - 2 * kStraight * kStraight == 1);
  static_assert(limits::kAnalyzedCells < kStraight);

  PathCost diagonal_;
};

}  // namespace mizmaze
