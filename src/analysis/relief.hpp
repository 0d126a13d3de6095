#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "analysis/cave_floor.hpp"
#include "grid/wrap.hpp"
#include "mizmaze/context.hpp"

namespace mizmaze {

/// A height at each cell's center: about its distance from the rock's edge, smoothed and a little
/// uneven. It is above 0 in rock and below 0 on floor, however small the feature.
class Relief {
 public:
  /// A height of one cell.
  static constexpr int kUnit = 128;

  Relief(const Cave& cave, const Context& context);

  Size size() const { return size_; }
  /// These two reach beyond the map.
  std::span<const std::int16_t> row(std::int64_t y) const {
    return std::span(heights_).subspan(
        std::size_t{on_map(y, size_.height, joins_top_and_bottom(wrap_))} * size_.width,
        size_.width);
  }
  std::uint32_t column(std::int64_t x) const {
    return on_map(x, size_.width, joins_left_and_right(wrap_));
  }

 private:
  Size size_;
  Wrap wrap_;
  std::vector<std::int16_t> heights_;
};

}  // namespace mizmaze
