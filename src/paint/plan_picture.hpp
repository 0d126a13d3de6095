#pragma once

#include "mizmaze/figure.hpp"
#include "paint/layout.hpp"
#include "paint/marks.hpp"
#include "paint/scene.hpp"

namespace mizmaze {

struct PlanPicture {
  Scene scene;
  Projection projection;
};

/// Throws if the picture is over the limits.
Size plan_picture_size(const GridLayout& layout, LineSizes sizes);

/// A maze on any grid, bridges included, in smooth lines. It has no marks or numbers yet.
PlanPicture paint_plan(const Figure& figure, LineSizes sizes, const Context& context);

}  // namespace mizmaze
