#pragma once

#include "mizmaze/figure.hpp"
#include "mizmaze/io.hpp"

namespace mizmaze {

/// YUV4MPEG2, the raw stream that ffmpeg and most encoders take from a pipe.
void write_y4m(const Figure& figure, Sink& sink, const Context& context);

}  // namespace mizmaze
