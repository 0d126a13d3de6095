#pragma once

#include "mizmaze/figure.hpp"
#include "mizmaze/io.hpp"

namespace mizmaze {

/// Lines for the style's machine, in millimeters. Each layer is a group whose name starts with its
/// number, as plotter drivers and vpype want it.
void write_toolpath_svg(const Figure& figure, Sink& sink, const Context& context);

}  // namespace mizmaze
