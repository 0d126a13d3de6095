#pragma once

#include <vector>

#include "formats/input/input.hpp"

// The parts of the table of input formats. Each is in the order in which its rows are probed.

namespace mizmaze {

/// Those that are told by their first bytes.
std::vector<InputFormat> picture_formats();
std::vector<InputFormat> exported_formats();
std::vector<InputFormat> svg_and_pixel_formats();
std::vector<InputFormat> pattern_formats();
InputFormat cell_table_format();
InputFormat table_format();
/// Any text that is in no other format.
InputFormat drawing_format();

}  // namespace mizmaze
