#pragma once

#include <cstdint>
#include <optional>

#include "grid/graph.hpp"
#include "mizmaze/cave.hpp"

namespace mizmaze {

/// A cave's floor, seen through its seams. The cave must outlive this.
class CaveFloor {
 public:
  explicit CaveFloor(const Cave& cave) : cave_(cave) {}

  /// The floor cell at a place; empty in rock, and beyond a side that does not wrap.
  std::optional<CellId> at(std::int64_t x, std::int64_t y) const;
  /// Whether all eight cells round this one are floor.
  bool has_room(CellId cell) const;
  /// The floor cells, joined through their edges. Throws if there are too many to analyze.
  Graph graph() const;

 private:
  const Cave& cave_;
};

/// The row or column that stands for one off the map: across the seam, or else the nearest.
inline std::uint32_t on_map(std::int64_t index, std::int64_t count, bool wraps) {
  if (index >= 0 && index < count) return static_cast<std::uint32_t>(index);
  if (wraps) return static_cast<std::uint32_t>((index % count + count) % count);
  return static_cast<std::uint32_t>(index < 0 ? 0 : count - 1);
}

/// Likewise the row for a place, which each crossing of a twisted seam turns upside down.
std::uint32_t row_on_map(const Cave& cave, std::int64_t x, std::int64_t y);

}  // namespace mizmaze
