#pragma once

#include <vector>

#include "draw/scene.hpp"
#include "figure/mark.hpp"
#include "mizmaze/cave.hpp"

// How platforms and ladders look.

namespace mizmaze {

/// The platforms come first.
Marks aid_marks(const SideView& side);

std::vector<Stroke> aid_strokes(const SideView& side, double cell_pixels);

}  // namespace mizmaze
