#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "grid/topology.hpp"
#include "mizmaze/maze.hpp"

namespace mizmaze {

/// For each `Side`, where its block lies among the 3x3 blocks of a cell.
inline constexpr std::array<CellPosition, 4> kSideBlocks{{{1, 0}, {2, 1}, {1, 2}, {0, 1}}};

/// A square maze as (2W+1) x (2H+1) blocks, each wall or floor. Cells lie at odd, odd; posts, which
/// are always wall, at even, even; edges between them. A seam shows on both sides. An absent
/// cell is wall. The maze must be on a lattice.
class BlockForm {
 public:
  explicit BlockForm(const Maze& maze);

  Size size() const { return {2 * maze_.grid().width() + 1, 2 * maze_.grid().height() + 1}; }
  bool is_wall(std::uint32_t x, std::uint32_t y) const;
  /// One row, a bit for each block, laid out as in a `BitPlane`.
  void read_row(std::uint32_t y, std::span<BitPlane::Word> walls) const;

 private:
  /// The row of `Maze::passages` whose edges lie in this row of blocks.
  std::span<const BitPlane::Word> passages_in(std::uint32_t y) const;

  bool is_open_to_west(std::uint32_t y) const;

  const Maze& maze_;
  const BitPlane* presence_;
  /// The doors' blocks, in raster order.
  std::vector<CellPosition> doors_;
};

}  // namespace mizmaze
