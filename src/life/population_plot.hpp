#pragma once

#include "draw/scene.hpp"
#include "mizmaze/figure.hpp"

namespace mizmaze {

/// A chart of a pattern's population over the generations that led to it.
Scene paint_population(const Figure& figure, const Pattern& pattern, const Context& context);

}  // namespace mizmaze
