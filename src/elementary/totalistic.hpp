#pragma once

#include <vector>

#include "mizmaze/make_elementary.hpp"

namespace mizmaze {

/// The new cell for each sum. Throws if the code or the colors are out of range.
std::vector<std::uint8_t> outcomes_of(const TotalisticRule& rule);

/// `start` has the cells of the first row that are not in state 0.
Cells totalistic_history(const ElementaryOptions& options, const BitPlane& start,
                         const Context& context);

}  // namespace mizmaze
