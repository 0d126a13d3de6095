#pragma once

#include <cstdint>
#include <span>
#include <utility>
#include <vector>

#include "analysis/cave_floor.hpp"
#include "grid/wrap.hpp"
#include "mizmaze/context.hpp"
#include "mizmaze/style.hpp"

namespace mizmaze {

/// A height at each cell's center: about its distance from the rock's edge, smoothed and a little
/// uneven. It is above 0 in rock and below 0 on floor, however small the feature.
class Relief {
 public:
  /// A height of one cell.
  static constexpr int kUnit = 128;

  /// The style tells whether the cave is a window into a world, which then goes on beyond it.
  Relief(const Cave& cave, const Style& style, const Context& context);
  /// Any heights, row by row.
  Relief(Size size, std::vector<std::int16_t> heights)
      : stored_(size), wrap_(Wrap::None), heights_(std::move(heights)) {}

  Size size() const { return {stored_.width - 2 * margin_, stored_.height - 2 * margin_}; }
  /// Whether the cells round the map have heights of their own.
  bool has_margin() const { return margin_ > 0; }
  /// These two reach beyond the map. `column` gives the place of a cell in a row.
  std::span<const std::int16_t> row(std::int64_t y) const {
    const std::size_t index = on_map(y + margin_, stored_.height, joins_top_and_bottom(wrap_));
    return std::span(heights_).subspan(index * stored_.width, stored_.width);
  }
  std::uint32_t column(std::int64_t x) const {
    return on_map(x + margin_, stored_.width, joins_left_and_right(wrap_));
  }

 private:
  /// `bump_at` gives noise for a cell of this cave, which includes the margin.
  template <typename BumpAt>
  void raise(const Cave& cave, BumpAt bump_at, const Context& context);

  std::uint32_t margin_ = 0;
  Size stored_;
  Wrap wrap_ = Wrap::None;
  std::vector<std::int16_t> heights_;
};

}  // namespace mizmaze
