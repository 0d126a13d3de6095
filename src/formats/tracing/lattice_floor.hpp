#pragma once

#include <algorithm>
#include <vector>

#include "formats/tracing/lattice_ink.hpp"

namespace mizmaze::tracing {

/// Which cells of a lattice belong to the maze, and which of its walls stand, in block form.
struct LatticeFloor {
  /// What a cell or a wall is. Posts are always `kShut`.
  static constexpr std::uint8_t kShut = 0;
  static constexpr std::uint8_t kOpen = 1;
  /// Only a cell: it is open, but no part of the maze.
  static constexpr std::uint8_t kOutside = 2;

  BytePlane blocks;
  /// Round the cells that are open, with their walls.
  PixelBox box;
  /// Walls that were neither clearly there nor clearly absent, and those of them that are shut.
  std::size_t unclear_walls = 0;
  std::vector<Pixel> doubtful_walls;
  /// Those that are mostly drawn, and were opened only to hold the maze together.
  std::vector<Pixel> doubtful_gaps;
  /// Cells in which a corridor runs between rails, and the step to one end of the tunnel beneath.
  /// That is zero if none goes through. The tunnel's mouths count as open.
  struct RailedCell {
    Pixel block;
    Pixel tunnel;
  };
  std::vector<RailedCell> railed_cells;
  /// The number of cells in each region, the largest first, and in those that were left out.
  std::vector<double> regions;
  std::vector<double> dropped_regions;
  /// Whether the largest has no cell in every second row and column, as when walls or corridors
  /// are drawn as outlines.
  bool is_outlined = false;

  bool is_open(Pixel block) const { return blocks.get(block) == kOpen; }
  bool is_railed(Pixel cell) const {
    return std::ranges::count(railed_cells, cell, &RailedCell::block) > 0;
  }
  /// The cells on its two sides.
  static std::array<Pixel, 2> beside(Pixel wall) {
    const Pixel way = wall.x % 2 == 0 ? Pixel{1, 0} : Pixel{0, 1};
    return {Pixel{wall.x - way.x, wall.y - way.y}, wall + way};
  }
};

struct MarkedBlocks {
  /// These keep their regions from being left out.
  std::vector<Pixel> cells;
  /// Those that a mark is centered on. If it hides them, they may be doors.
  std::vector<Pixel> walls;
};

LatticeFloor find_lattice_floor(const LatticeInk& ink, Pixel cells, const MarkedBlocks& marked);

/// Calls `visit` for every second block of the box, both ways, from `first` on.
template <typename Visit>
void for_each_block(const PixelBox& box, Pixel first, const Visit& visit) {
  for (int y = box.top + first.y; y < box.bottom; y += 2) {
    for (int x = box.left + first.x; x < box.right; x += 2) visit(Pixel{x, y});
  }
}

inline constexpr Pixel kPosts{0, 0};
inline constexpr Pixel kCells{1, 1};

template <typename Visit>
void for_each_wall(const PixelBox& box, const Visit& visit) {
  for_each_block(box, {1, 0}, visit);
  for_each_block(box, {0, 1}, visit);
}

}  // namespace mizmaze::tracing
