#pragma once

#include "mizmaze/figure.hpp"
#include "paint/layout.hpp"
#include "paint/patchwork.hpp"

namespace mizmaze {

/// A square maze in color, with plain lines for walls. The figure must outlive the patchwork.
Patchwork maze_patchwork(const Figure& figure, const Layout& layout, const Context& context);

}  // namespace mizmaze
