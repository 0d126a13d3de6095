#pragma once

#include <string_view>

#include "figure/figure.hpp"
#include "recipe/arguments.hpp"

// These go into a recipe only when they are given, since most outputs have no use for them.

namespace mizmaze {

OptionGroup animation_options();
/// The animation, with the `--frames` and `--fps` that were asked for.
Animation read_pace(Arguments& arguments, Animation animation);

}  // namespace mizmaze
