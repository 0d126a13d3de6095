#pragma once

#include "recipe/style_options.hpp"

namespace mizmaze {

OptionGroup maze_style_options();
const Option& solve_option();

Style read_maze_style(Arguments& arguments);

}  // namespace mizmaze
