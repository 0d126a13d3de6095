#pragma once

#include <compare>
#include <cstdint>
#include <span>
#include <vector>

#include "mizmaze/bit_plane.hpp"

namespace mizmaze {

struct LiveCell {
  std::int32_t y = 0;
  std::int32_t x = 0;

  /// In reading order.
  auto operator<=>(const LiveCell&) const = default;
};

/// In reading order.
using LiveCells = std::vector<LiveCell>;

/// Its sides are the first and the last column and row.
struct CellBox {
  std::int32_t left = 0;
  std::int32_t top = 0;
  std::int32_t right = 0;
  std::int32_t bottom = 0;

  std::int32_t width() const { return right - left + 1; }
  std::int32_t height() const { return bottom - top + 1; }
  void include(const CellBox& other);
};

/// There must be at least one.
CellBox box_of(std::span<const LiveCell> cells);

LiveCells moved(LiveCells cells, std::int32_t dx, std::int32_t dy);

LiveCells live_cells_of(const BitPlane& bits);
BitPlane bits_of(const LiveCells& cells);

/// Cells that lie at most two apart are in one cluster. No cell has neighbors in two clusters.
std::vector<LiveCells> clusters_of(const LiveCells& cells);

}  // namespace mizmaze
