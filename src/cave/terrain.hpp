#pragma once

#include <cstdint>
#include <optional>

#include "grid/topology.hpp"
#include "mizmaze/geometry.hpp"

namespace mizmaze {

/// Where on a map it is allowed to dig, and how its sides join.
struct Terrain {
  Size size;
  Wrap wrap = Wrap::None;
  /// Along sides that do not wrap, so many cells at the start and at the end must stay as they are.
  std::uint32_t kept_before = 0;
  std::uint32_t kept_after = 0;

  /// The cell at an offset from another, across a seam if need be; empty if it may not be dug.
  std::optional<CellPosition> beside(CellPosition cell, int right, int down) const {
    const auto x = along(std::int64_t{cell.x} + right, size.width, joins_left_and_right(wrap));
    const auto y = along(std::int64_t{cell.y} + down, size.height, joins_top_and_bottom(wrap));
    if (!x || !y) return std::nullopt;
    return CellPosition{*x, *y};
  }

 private:
  std::optional<std::uint32_t> along(std::int64_t at, std::int64_t length, bool wraps) const {
    if (!wraps && (at < kept_before || at + kept_after >= length)) return std::nullopt;
    return static_cast<std::uint32_t>(at >= 0 && at < length ? at
                                                             : (at % length + length) % length);
  }
};

}  // namespace mizmaze
