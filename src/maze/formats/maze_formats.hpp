#pragma once

#include <vector>

#include "formats/formats.hpp"
#include "formats/input/input.hpp"

namespace mizmaze {

std::vector<OutputFormat> maze_formats();
std::vector<InputFormat> maze_input_formats();

}  // namespace mizmaze
