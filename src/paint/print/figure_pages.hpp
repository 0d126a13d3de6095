#pragma once

#include <vector>

#include "mizmaze/figure.hpp"
#include "paint/print/page.hpp"

namespace mizmaze {

/// The picture on its paper; for a worksheet, the puzzle and then its solution.
std::vector<Page> paint_pages(const Figure& figure, const Context& context);

}  // namespace mizmaze
