#pragma once

#include "mizmaze/figure.hpp"
#include "mizmaze/io.hpp"

namespace mizmaze {

/// Binary, in millimeters. Its header is too short for a recipe.
void write_stl(const Figure& figure, Sink& sink, const Context& context);

}  // namespace mizmaze
