#pragma once

#include "mizmaze/figure.hpp"
#include "mizmaze/io.hpp"

namespace mizmaze {

/// A maze whose cells are not square, in `/`, `\`, `|` and `-`, floor after floor.
void write_sketch(const Figure& figure, Sink& sink, const Context& context);

}  // namespace mizmaze
