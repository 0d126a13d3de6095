#pragma once

#include "mizmaze/pattern.hpp"

namespace mizmaze {

/// Refuses scattered cells that break what `Pattern` says of them.
void check_scattered(const Pattern& pattern);

/// Refuses a pattern that cannot run. The result's cells have room for just its rule's states.
Pattern ready_to_run(Pattern pattern);

}  // namespace mizmaze
