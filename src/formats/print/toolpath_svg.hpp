#pragma once

#include <string_view>

#include "mizmaze/io.hpp"
#include "paint/fabrication/toolpaths.hpp"

namespace mizmaze {

/// Lines and nothing else, in millimeters. Each layer is a group whose name starts with its number,
/// as plotter drivers and vpype want it.
void write_toolpath_svg(const Toolpaths& paths, std::string_view recipe, Sink& sink);

}  // namespace mizmaze
