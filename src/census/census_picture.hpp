#pragma once

#include "draw/scene.hpp"
#include "mizmaze/census.hpp"
#include "mizmaze/style.hpp"

namespace mizmaze {

/// A card for each kind of object, with its name and its count.
Scene paint_census(const SoupCensus& census, const Style& style);

}  // namespace mizmaze
