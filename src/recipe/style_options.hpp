#pragma once

#include "base/option.hpp"
#include "mizmaze/style.hpp"
#include "recipe/arguments.hpp"

namespace mizmaze {

OptionGroup maze_style_options();
Style read_maze_style(Arguments& arguments);

/// For caves and automata.
OptionGroup cell_style_options();
Style read_cell_style(Arguments& arguments);

}  // namespace mizmaze
