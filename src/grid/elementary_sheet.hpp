#pragma once

#include <algorithm>
#include <cstdint>

#include "grid/topology.hpp"

namespace mizmaze {

/// Panels in rows of 16, each under room for its caption. Lengths are in cells.
struct ElementarySheet {
  static constexpr std::uint32_t kRules = 256;
  static constexpr std::uint32_t kColumns = 16;
  static constexpr std::uint32_t kGap = 4;

  Size panel;

  std::uint32_t caption_height() const { return std::max(12U, panel.width / 6); }

  CellPosition corner_of(std::uint32_t index) const {
    return {kGap + index % kColumns * (panel.width + kGap),
            caption_height() + index / kColumns * (panel.height + caption_height())};
  }

  /// Of all panels together.
  Size size() const {
    const CellPosition last = corner_of(kRules - 1);
    return {last.x + panel.width + kGap, last.y + panel.height + kGap};
  }
};

}  // namespace mizmaze
