#pragma once

#include "draw/raster.hpp"
#include "mizmaze/color.hpp"
#include "mizmaze/figure.hpp"
#include "mizmaze/io.hpp"

namespace mizmaze {

/// Whether two pictures differ by no more than a palette's rounding and the smoothing of edges.
bool look_the_same(const Image& one, const Image& other);

/// Whether a PNG shows the figure. Text does not count, since fonts differ between machines.
bool png_shows_figure(const InputFile& png, const Figure& figure, const Context& context);

/// For a figure with a `tile_sheet`. Version 1 drew every post, and ended a world at the window.
bool shows_first_version_tiles(const Image& image, const Figure& figure, const Context& context);

Image image_of(const Raster& raster, const Context& context);

}  // namespace mizmaze
