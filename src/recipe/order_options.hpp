#pragma once

#include "mizmaze/generate.hpp"
#include "recipe/arguments.hpp"

namespace mizmaze {

OptionGroup order_options();
MazeOrder read_order(Arguments& arguments);

}  // namespace mizmaze
