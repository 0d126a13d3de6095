#pragma once

#include "mizmaze/figure.hpp"
#include "draw/scene.hpp"

namespace mizmaze {

/// A chart of a pattern's population over the generations that led to it.
Scene paint_population(const Figure& figure, const Pattern& pattern, const Context& context);

}  // namespace mizmaze
