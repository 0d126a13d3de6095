#pragma once

#include "formats/pattern/placement.hpp"
#include "formats/text_input.hpp"
#include "mizmaze/context.hpp"

namespace mizmaze {

/// Golly's quadtree format. A small file can stand for an astronomical pattern, so the tree is
/// measured before any of it is expanded.
Pattern read_macrocell(const TextInput& input, const Placement& placement, const Context& context);

}  // namespace mizmaze
