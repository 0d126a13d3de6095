#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "analysis/floor_band.hpp"
#include "mizmaze/bit_plane.hpp"
#include "mizmaze/context.hpp"

namespace mizmaze {

/// The connected regions of a map's floor, which is its clear bits. Floor connects through edges,
/// not corners, and across wrapped sides. Regions are numbered in the order of their first cells.
///
/// Bands of rows are labeled apart, each in the cache and on any thread, and their pieces are then
/// joined.
class FloorRegions {
 public:
  /// Throws if the map has more than `limits::kAnalyzedCells`.
  FloorRegions(const BitPlane& walls, Wrap wrap, const Context& context = {.threads = 1});

  std::size_t count() const { return sizes_.size(); }
  /// The number of cells in each region.
  std::span<const std::uint32_t> sizes() const { return sizes_; }
  /// The first of the regions with the most cells. There must be at least one.
  std::uint32_t largest() const;

  /// The runs of every other region, in reading order. `walls` must be the map that these were
  /// found in.
  std::vector<FloorRun> runs_outside(std::uint32_t region, const BitPlane& walls) const;
  /// Walls up those runs.
  void keep_only(std::uint32_t region, BitPlane& walls) const;

 private:
  Wrap wrap_;
  std::vector<NumberedBand> bands_;
  std::vector<std::uint32_t> region_of_piece_;
  std::vector<std::uint32_t> sizes_;
};

}  // namespace mizmaze
