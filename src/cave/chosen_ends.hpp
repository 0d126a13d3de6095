#pragma once

#include "mizmaze/cave.hpp"
#include "mizmaze/transform.hpp"

// `place_ends` for the caves that are not walked as a flat map is. They have no ends beforehand.

namespace mizmaze {

/// For corners, sides or cells.
Ends ends_in_volume(const Cave& cave, const EndsChoice& choice, const Context& context);

/// Likewise, and for the longest way. They stand where a player can.
Ends ends_from_the_side(const Cave& cave, const EndsChoice& choice, const Context& context);

}  // namespace mizmaze
