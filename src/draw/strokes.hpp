#pragma once

#include "draw/polyline.hpp"

namespace mizmaze {

/// Joins pieces that meet at their ends into the fewest strokes that draw each once, in an order
/// that keeps the pen's travel short. A piece should be about one unit long.
Polylines join_strokes(const Polylines& pieces);

}  // namespace mizmaze
