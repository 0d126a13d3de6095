#pragma once

#include "mizmaze/pattern.hpp"

namespace mizmaze {

/// A pattern apart from its place, as far as its grid is the same everywhere: both ways on the
/// unbounded plane and on a torus, sideways on a ring, and not at all on other grids.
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
