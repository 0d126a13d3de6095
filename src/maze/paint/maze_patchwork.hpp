#pragma once

#include "draw/patchwork.hpp"
#include "figure/figure_of.hpp"
#include "figure/layout.hpp"

namespace mizmaze {

/// A square maze in color, with plain lines for walls. With `fills_marks`, the solution and the
/// ends are blocks of color too. The figure must outlive the patchwork.
Patchwork maze_patchwork(MazeFigure figure, const Layout& layout, bool fills_marks,
                         const Context& context);

}  // namespace mizmaze
