#pragma once

#include <cstdint>
#include <optional>

#include "mizmaze/cells.hpp"
#include "mizmaze/geometry.hpp"

namespace mizmaze {

/// The history of a one-dimensional automaton: row y is generation y.
struct Elementary {
  Cells cells;
  std::uint8_t rule = 0;
  Wrap wrap = Wrap::None;
  /// Set for a sheet of all rules: the size of each rule's part of `cells`.
  std::optional<Size> panel;

  bool operator==(const Elementary&) const = default;
};

}  // namespace mizmaze
