#pragma once

#include "recipe/arguments.hpp"

namespace mizmaze {

/// For every command that draws.
OptionGroup physical_options();

/// All of them but `cell` and `wall`, which are picture options. Only those that are given go into
/// the recipe.
PhysicalOptions read_physical(Arguments& arguments);

}  // namespace mizmaze
