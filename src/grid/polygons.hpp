#pragma once

#include <cmath>
#include <cstdint>
#include <span>
#include <vector>

#include "grid/tiling.hpp"

namespace mizmaze {

/// Corners are whole numbers, this many to one unit of a tiling, so that they can be saved and
/// compared exactly.
inline constexpr std::int64_t kPolygonUnit = 1024;

inline Position in_polygon_units(Point point) {
  return {std::llround(point.x * kPolygonUnit), std::llround(point.y * kPolygonUnit)};
}

constexpr Point in_tiling_units(Position corner) {
  return Point{static_cast<double>(corner.x), static_cast<double>(corner.y)} * (1.0 / kPolygonUnit);
}

/// Cells of any shape. Two are neighbors where one has two corners in a row that the other has in
/// the opposite order. A curved side is many corners in a row with the same neighbor, or with none.
struct Polygons {
  std::vector<Position> corners;
  /// The corners of each cell in turn, clockwise.
  std::vector<std::uint32_t> rings;
  /// Where each cell's ring starts, and at the end where the last one stops.
  std::vector<std::uint32_t> starts{0};
  Shading shading;

  CellId cell_count() const { return static_cast<CellId>(starts.size() - 1); }
  std::span<const std::uint32_t> ring_of(CellId cell) const {
    return std::span(rings).subspan(starts[cell], starts[cell + 1] - starts[cell]);
  }
  void add_cell(std::span<const std::uint32_t> ring) {
    rings.insert(rings.end(), ring.begin(), ring.end());
    starts.push_back(static_cast<std::uint32_t>(rings.size()));
  }

  bool operator==(const Polygons&) const = default;
};

/// The layout's kind must be irregular. Throws if a cell is no clockwise polygon inside the size.
Grid grid_of_polygons(const GridLayout& layout, Polygons polygons);

}  // namespace mizmaze
