#pragma once

#include <cstdint>

#include "mizmaze/cave.hpp"
#include "mizmaze/context.hpp"
#include "mizmaze/maze.hpp"
#include "mizmaze/seed.hpp"

namespace mizmaze {

enum class FieldKind : std::uint8_t {
  /// Steps from the start; without a start, from the first cell of each region.
  Distance,
  /// Tree order. Cells on or between loops have no value.
  Tree,
  /// The position on its region's longest path at which a cell's branch leaves it.
  Flood,
  /// Steps from that path.
  Depth,
  /// Regions are numbered from 0, in the order of their first cells.
  Region,
  /// The position round a loop. Where there are branches, the order in which a walker who keeps to
  /// one wall first meets the cells.
  Loop,
  /// The lowest cell of each cell's region, counting from 1.
  Number,
  /// Tree order for each corner post: on a square grid, (W+1) x (H+1) of them, row by row, with
  /// those on a seam listed on both sides.
  WallTree,
  /// For each edge that is a wall, the steps between its two cells; no value if no path joins them.
  Detour,
};

/// The seed picks among longest paths of equal length.
Field field_of(const Maze& maze, FieldKind kind, Seed seed = 0, const Context& context = {});
/// A flat cave has `Distance`, from its level's start, and `Region`. Anything else throws.
Field field_of(const Cave& cave, FieldKind kind, const Context& context = {});

}  // namespace mizmaze
