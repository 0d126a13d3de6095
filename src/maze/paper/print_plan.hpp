#pragma once

#include "maze/paint/floor_plan.hpp"

// Plans whose corners have moved for the sake of a page. Which cells touch stays as it was.

namespace mizmaze {

/// The steps of a shape's outline become a curve. The walls that end on it follow.
FloorPlan plan_with_smooth_outline(const Grid& grid, Shape shape);

/// A round maze whose middle cell has grown by so many rings, and has pushed the others outward.
FloorPlan plan_with_wide_hub(const Grid& grid, double rings);

}  // namespace mizmaze
