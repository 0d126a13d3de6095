#pragma once

#include "mizmaze/figure.hpp"
#include "mizmaze/io.hpp"

namespace mizmaze {

/// A maze as `+---+` lines. Anything else as `#` and `.`, with `+` for a dying cell.
void write_txt(const Figure& figure, Sink& sink, const Context& context);

/// A maze as lines like `write_txt`'s, in box-drawing characters.
void write_box_drawing(const Figure& figure, Sink& sink, const Context& context);

/// How many columns a maze's cell takes: 3, unless its number needs more.
std::size_t cell_columns(const Figure& figure);
/// A number in the middle of so many columns.
std::string centered_number(std::int32_t number, std::size_t columns);

}  // namespace mizmaze
