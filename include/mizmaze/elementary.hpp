#pragma once

#include <cstdint>
#include <optional>

#include "mizmaze/big_int.hpp"
#include "mizmaze/cells.hpp"
#include "mizmaze/geometry.hpp"

namespace mizmaze {

/// A rule in which the new cell depends only on the sum of the three above it.
struct TotalisticRule {
  static constexpr unsigned kMostColors = 16;

  unsigned colors = 3;
  /// Wolfram's code: in base `colors`, its digit n from the right is the new cell for the sum n.
  BigInt code;

  bool operator==(const TotalisticRule&) const = default;
};

/// The history of a one-dimensional automaton: row y is generation y.
struct Elementary {
  Cells cells;
  std::uint8_t rule = 0;
  Wrap wrap = Wrap::None;
  /// Set for a sheet of all rules: the size of each rule's part of `cells`.
  std::optional<Size> panel;
  /// If set, this takes the place of `rule`.
  std::optional<TotalisticRule> totalistic;

  bool operator==(const Elementary&) const = default;
};

}  // namespace mizmaze
