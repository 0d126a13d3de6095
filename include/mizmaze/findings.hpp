#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "mizmaze/grid.hpp"

namespace mizmaze {

/// A number for each cell, edge or corner.
using Field = std::vector<std::int32_t>;
inline constexpr std::int32_t kNoValue = -1;

/// Cells, each joined to the next.
using Route = std::vector<CellId>;

/// A closed line between rock and floor, in cells from the map's top left corner.
using Contour = std::vector<std::array<float, 2>>;

/// What makes a cave a game level.
struct Level {
  /// The cave's own start and its nearest goal. If it has none, two cells that are far apart by
  /// walking distance, with room around them. Empty if there is no floor.
  std::optional<CellId> start;
  std::optional<CellId> goal;
  /// These are there if the style asks for them.
  std::vector<CellId> spots;
  std::vector<CellId> chokepoints;
  std::vector<Contour> outlines;
};

/// What a style needs to know about a maze or a cave. What it does not need is empty, and an absent
/// cell has no values.
struct Findings {
  /// The lowest cell of each cell's set, counting from 1.
  Field number;
  /// Tree order. Cells on or between loops have no value.
  Field tree;
  /// The position on its region's longest path at which a cell's branch leaves it.
  Field flood;
  /// Steps from that path.
  Field depth;
  /// Steps from the start; without a start, from the first cell of each region.
  Field distance;
  /// The position round a loop. Where there are branches, the order in which a walker who keeps to
  /// one wall first meets the cells.
  Field loop;

  /// Regions are numbered in the order of their first cells. This is left empty if there is only
  /// one, unless the style colors regions; `region_of` serves either way.
  Field region;
  /// The number of cells in each region.
  std::vector<std::uint32_t> region_sizes;
  std::vector<Route> longest_by_region;
  /// A shortest path from the start to the nearest goal.
  Route solution;

  /// Tree order for each corner post: on a square grid, (W+1) x (H+1) of them, row by row, with
  /// those on a seam listed on both sides.
  Field wall_tree;
  /// For each edge that is a wall, the steps between its two cells; no value if no path joins them.
  Field detour;

  /// For a cave.
  Level level;

  std::int32_t region_of(CellId cell) const { return region.empty() ? 0 : region[cell]; }
};

}  // namespace mizmaze
