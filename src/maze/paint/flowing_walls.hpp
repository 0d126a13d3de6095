#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "grid/tiling.hpp"
#include "mizmaze/maze.hpp"

namespace mizmaze {

/// A maze's corners, moved so that its walls run smoothly and its corridors are evenly wide. Each
/// wall is a cubic B-spline that has them as control points.
struct FlowingWalls {
  struct Corner {
    Point control;
    /// Where the curves meet.
    Point knot;
    /// The two corners between which a wall runs on smoothly here; `kNoEdgeId` if none does.
    std::array<std::uint32_t, 2> through{kNoEdgeId, kNoEdgeId};
    /// The share of the way to those two at which the curve has its Bézier handles.
    float handle = 1.0F / 3;
    /// From the knot to the middle of the nearest corridor.
    float clearance = 0;
    /// From one wall to the next, hereabouts.
    float pitch = 0;
  };

  std::vector<Corner> corners;
  /// The middle of the corridors: by cell, and by side where a corridor crosses it.
  std::vector<Point> centers;
  std::vector<Point> gates;
  /// By side: the cell that a passage leads to, or `kNoEdgeId`.
  std::vector<CellId> beyond;
};

/// The outline and the seams stay where they are, and no cell is turned inside out.
FlowingWalls make_walls_flow(const Maze& maze, const Tiling& tiling);

}  // namespace mizmaze
