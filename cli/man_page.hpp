#pragma once

#include <string>

namespace mizmaze::cli {

/// All the help, in the `man` macros.
std::string man_page();

}  // namespace mizmaze::cli
