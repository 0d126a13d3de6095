#pragma once

#include <array>
#include <span>
#include <vector>

#include "analysis/relief.hpp"
#include "grid/point.hpp"

namespace mizmaze {

/// A relief's heights, in cells, at each pixel of a row.
///
/// Catmull-Rom splines pass through the heights at the cells' centers, first down and then across.
/// All cells have their pixels in the same places, so the weights are worked out once.
class ReliefSampler {
 public:
  /// Reads the relief `shift` cells away from each pixel.
  ReliefSampler(std::uint32_t cell_pixels, Point shift);

  std::span<const float> row(const Relief& relief, std::uint32_t y);

 private:
  /// The weights of four cells in a line, of which the first lies `first` cells away.
  struct Tap {
    int first;
    std::array<float, 4> weights;
  };

  static Tap tap_at(double offset);

  std::vector<Tap> across_;
  std::vector<Tap> down_;
  std::vector<float> columns_;
  std::vector<float> heights_;
};

}  // namespace mizmaze
