#pragma once

#include "mizmaze/figure.hpp"
#include "mizmaze/io.hpp"

namespace mizmaze {

/// The subject's `StateRows` as a NumPy array of `uint8`. The format has no place for a recipe.
void write_npy(const Figure& figure, Sink& sink, const Context& context);
void write_npy_header(Size size, Sink& sink, std::uint32_t depth = 1);

}  // namespace mizmaze
