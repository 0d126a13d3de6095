#pragma once

#include "mizmaze/pattern.hpp"

namespace mizmaze {

/// A pattern split into its shape and its place, so that a spaceship can be compared with itself a
/// period later. Moving changes nothing both ways on the unbounded plane and on a torus, and
/// sideways on a ring; on other grids the pattern is not moved.
struct PlacedShape {
  /// Moved so that `origin` is its top left cell.
  Pattern pattern;
  Position origin;
};

/// On the unbounded plane, the pattern must be cropped to its bounding box.
PlacedShape shape_of(Pattern pattern);

bool look_alike(const PlacedShape& a, const PlacedShape& b);

/// Across seams, the shorter way round.
Position displacement(const PlacedShape& from, const PlacedShape& to);

}  // namespace mizmaze
