#pragma once

#include <cstdint>

#include "draw/rectangles.hpp"
#include "mizmaze/output.hpp"

namespace mizmaze {

/// A character is twice as high as it is wide, so a square is two columns or half a line.
void show_squares(Size size, const ColorRows& read_row, const Terminal& terminal, Sink& sink,
                  const Context& context);

}  // namespace mizmaze
