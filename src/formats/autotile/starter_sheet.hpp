#pragma once

#include "mizmaze/style.hpp"

namespace mizmaze {

/// A blob sheet of rock, and a floor. The style gives the tiles' size (`cell`) and their colors.
Image paint_starter_sheet(const Style& style);

}  // namespace mizmaze
