#pragma once

#include "maze/paint/floor_plan.hpp"
#include "maze/paint/maze_colors.hpp"
#include "maze/tilesets/canvas.hpp"

namespace mizmaze {

/// The middle of the corridors, in strokes that go on as long as their color does. A plain
/// labyrinth is one.
void draw_middle_line(tiles::Canvas& canvas, int layer, const Maze& maze, const FloorPlan& plan,
                      const MazeColors& colors, double width);

}  // namespace mizmaze
