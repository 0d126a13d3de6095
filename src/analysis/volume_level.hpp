#pragma once

#include <optional>

#include "analysis/findings.hpp"
#include "mizmaze/cave.hpp"

// Walks in a cave of three dimensions. They go through the six faces of its cells.

namespace mizmaze {

Field volume_steps_from(const Cave& cave, CellId start, const Context& context);

/// Empty without floor.
std::optional<CellId> first_of_largest_hollow(const Cave& cave, const Context& context);

/// The ends, and the solution, distances and spots that the style asks for.
Findings find_in_volume(const Cave& cave, const Style& style, const Context& context);

}  // namespace mizmaze
