#pragma once

#include <vector>

#include "maze/pictures/guide.hpp"
#include "mizmaze/context.hpp"

namespace mizmaze {

/// Sites in rows that follow the picture's grain at its spacing, like an engraver's lines. The
/// walls between their cells then do the same, and the first of them lie on the picture's edges.
std::vector<Point> sites_in_rows(const PictureGuide& guide, Seed seed, const Context& context);

}  // namespace mizmaze
