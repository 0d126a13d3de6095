#pragma once

#include "draw/scene.hpp"
#include "figure/figure_of.hpp"
#include "maze/paint/marks.hpp"
#include "maze/paint/maze_layout.hpp"

namespace mizmaze {

struct PlanPicture {
  Scene scene;
  Projection projection;
  FloorPlan plan;
};

/// Throws if the picture is over the limits.
Size plan_picture_size(const GridLayout& layout, LineSizes sizes);

/// A maze on any grid, bridges included, in smooth lines. It has no marks or numbers yet.
PlanPicture paint_plan(MazeFigure figure, LineSizes sizes, const Context& context);

}  // namespace mizmaze
