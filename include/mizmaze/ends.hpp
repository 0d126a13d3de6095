#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "mizmaze/grid.hpp"

namespace mizmaze {

/// A gap in the outline.
struct Door {
  CellId cell = 0;
  /// Counts the cell's sides clockwise. On a square cell, 0 is north, 1 east, 2 south and 3 west.
  std::uint8_t side = 0;

  bool operator==(const Door&) const = default;
};

/// Where a walk starts and ends, in a maze or a cave. Only a maze has doors.
struct Ends {
  std::optional<CellId> start;
  std::vector<CellId> goals;
  std::vector<Door> doors;

  /// The first of the goals.
  std::optional<CellId> goal() const {
    return goals.empty() ? std::nullopt : std::optional(goals.front());
  }
  /// Whether there is neither a start nor a goal.
  bool is_empty() const { return !start && goals.empty(); }

  bool operator==(const Ends&) const = default;
};

}  // namespace mizmaze
