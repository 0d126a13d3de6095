#pragma once

#include <vector>

#include "formats/input/input.hpp"

// The parts of the table of input formats. Each is in the order in which its rows are probed.

namespace mizmaze {

/// All but SVG are told by their first bytes.
std::vector<InputFormat> picture_formats();
InputFormat svg_format();
std::vector<InputFormat> pattern_formats();
/// Any text that is in no other format.
InputFormat drawing_format();

}  // namespace mizmaze
