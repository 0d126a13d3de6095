#pragma once

#include "recipe/arguments.hpp"

namespace mizmaze {

/// The PNG that an option names, unpacked and without its metadata, which is how the recipe carries
/// it. Anything but a PNG is returned as it is, for its reader to refuse.
InputFile read_bare_png(Arguments& arguments, const Option& option);

}  // namespace mizmaze
