#pragma once

#include "automaton/engines/engine.hpp"

namespace mizmaze {

/// Runs one box of cells: a bounded grid, or for a rule that the other engines cannot take, the
/// bounding box of a pattern on the plane.
std::unique_ptr<Engine> make_box_engine(Pattern& start);

}  // namespace mizmaze
