#pragma once

#include <vector>

#include "mizmaze/census.hpp"
#include "mizmaze/pattern.hpp"

namespace mizmaze {

/// Under History or Super, the live cells alone, with the rule that they follow. Any other pattern
/// stays as it is, and so does one that has walls.
Pattern without_marks(Pattern pattern);

/// The most common first, and then by their codes.
void sort_by_count(std::vector<CountedObject>& objects);

}  // namespace mizmaze
