#pragma once

#include "mizmaze/figure.hpp"

namespace mizmaze {

/// For a figure whose style has a `width`: the same with the largest `cell` that keeps within it.
Figure fitted_to_width(const Figure& figure, const Context& context);

}  // namespace mizmaze
