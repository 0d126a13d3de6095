#pragma once

#include "mizmaze/color.hpp"
#include "mizmaze/figure.hpp"
#include "mizmaze/io.hpp"

namespace mizmaze {

/// Whether two pictures differ by no more than a palette's rounding and the smoothing of edges.
bool look_the_same(const Image& one, const Image& other);

/// Whether a PNG shows the figure. Text does not count, since fonts differ between machines.
bool png_shows_figure(const InputFile& png, const Figure& figure, const Context& context);

}  // namespace mizmaze
