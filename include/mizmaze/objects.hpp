#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "mizmaze/census.hpp"
#include "mizmaze/pattern.hpp"

namespace mizmaze {

// These take a rule of two states and 3x3 cells that is the same when turned or mirrored, with or
// without History or Super. For any other they find nothing.

/// The code of the whole pattern, if it repeats.
std::optional<std::string> apgcode_of(const Pattern& pattern);

/// What a settled pattern is made of, the most common first. Objects that only lie near each other
/// count apart. Empty if some part does not repeat, or if a spaceship may yet hit something.
std::optional<std::vector<CountedObject>> objects_in(const Pattern& pattern);

/// One phase of the object with this code, on the unbounded plane.
Pattern pattern_of_apgcode(std::string_view apgcode, const Rule& rule = {});

/// Such as "block"; empty if it has none. The names are those of Conway's Life.
std::string_view common_name(std::string_view apgcode);

}  // namespace mizmaze
