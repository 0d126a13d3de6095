#pragma once

#include "draw/scene.hpp"
#include "figure/figure_of.hpp"
#include "maze/paint/floor_plan.hpp"

namespace mizmaze {

/// Where the points of a grid's tiling lie in a picture.
struct Projection {
  Point origin;
  /// In pixels: one unit of the tiling, and the room between a corridor's walls.
  double pitch = 1;
  double room = 1;
  /// If the maze is not seen from above, an affine map that comes first.
  Point (*slant)(Point) = nullptr;

  Point operator()(Point point) const {
    return origin + (slant != nullptr ? slant(point) : point) * pitch;
  }
};

/// A route in the tiling's units. The line breaks wherever the way is out of sight: at seams, at
/// stairs and in tunnels.
Path trace_route(const Maze& maze, const FloorPlan& plan, const Route& route);

/// The one color of a solution that is drawn without an edge.
Color solution_color(const Style& style);

/// Draws the solution, spots, stairs, and the ends that have no door, over a maze's picture.
void add_marks(Scene& scene, MazeFigure figure, const Projection& projection,
               const Context& context);
/// Likewise, where the picture's plan is at hand.
void add_marks(Scene& scene, MazeFigure figure, const FloorPlan& plan, const Projection& projection,
               const Context& context);

}  // namespace mizmaze
