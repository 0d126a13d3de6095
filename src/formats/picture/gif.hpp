#pragma once

#include "draw/raster.hpp"
#include "mizmaze/figure.hpp"
#include "mizmaze/io.hpp"

namespace mizmaze {

using RasterPainter = Raster (*)(const Figure& figure, const Context& context);

/// Streams the figure's frames, each as `paint` draws it. The recipe goes into a comment.
void write_gif(const Figure& figure, RasterPainter paint, Sink& sink, const Context& context);

}  // namespace mizmaze
