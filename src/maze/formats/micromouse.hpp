#pragma once

#include <string_view>

#include "formats/text_input.hpp"
#include "mizmaze/figure.hpp"

// The mazes of micromouse contests. Cells count from the bottom left, where the mouse starts, and
// its goal is the middle. Simulators reject a maze whose outer wall has a gap.

namespace mizmaze {

/// `.maz`: a byte of walls for each of 16x16 cells.
bool is_maz(std::string_view content);
Maze read_maz(const InputFile& file);
void write_maz(const Figure& figure, Sink& sink, const Context& context);

/// `.num`: a line `X Y N E S W` for each cell.
bool is_num(std::string_view text);
Maze read_num(const TextInput& input);
void write_num(const Figure& figure, Sink& sink, const Context& context);

/// Throws unless a `maz` file can hold a maze of this size.
void check_maz_size(Size size);

}  // namespace mizmaze
