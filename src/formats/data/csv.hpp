#pragma once

#include "mizmaze/figure.hpp"
#include "mizmaze/io.hpp"

namespace mizmaze {

/// A pattern's history: a header, and a line for each census.
void write_csv(const Figure& figure, Sink& sink, const Context& context);

}  // namespace mizmaze
