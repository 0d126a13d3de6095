#pragma once

#include <string_view>
#include "figure/figure_of.hpp"
#include "mizmaze/io.hpp"

namespace mizmaze {

/// A maze whose cells are not square, in `/`, `\`, `|` and `-`, floor after floor.
void write_sketch(MazeFigure figure, Sink& sink, const Context& context);

/// Whether a text is that of a polar maze, which would otherwise pass for a map of squares.
bool is_polar_sketch(std::string_view text);

}  // namespace mizmaze
