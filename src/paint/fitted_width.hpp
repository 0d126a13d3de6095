#pragma once

#include "mizmaze/figure.hpp"

namespace mizmaze {

/// Whether `Style::width` is set, and the cells take whole pixels. A snowflake's have any size.
bool needs_fitting(const Figure& figure);

/// For a figure whose style has a `width`: the same with the largest `cell` that keeps within it.
Figure fitted_to_width(const Figure& figure, const Context& context);

}  // namespace mizmaze
