#pragma once

#include <vector>

#include "maze/pictures/guide.hpp"

namespace mizmaze {

/// Rows come out closer in some places than the picture asks, and farther apart in others. Where
/// their spacing is all that draws it, this shifts them sideways to mend that.
void even_out_rows(std::vector<Point>& sites, const PictureGuide& guide);

}  // namespace mizmaze
