#pragma once

#include "mizmaze/figure.hpp"
#include "mizmaze/io.hpp"

namespace mizmaze {

/// `#` and spaces, with `S`, `E`, and `+` on the solution. A cave is written as in `txt`.
void write_block_text(const Figure& figure, Sink& sink, const Context& context);

void write_box_text(const Figure& figure, Sink& sink, const Context& context);

/// As micromouse contests draw theirs: `o---o`, with `S` and `G`.
void write_mouse_text(const Figure& figure, Sink& sink, const Context& context);

void write_underscore_text(const Figure& figure, Sink& sink, const Context& context);

}  // namespace mizmaze
