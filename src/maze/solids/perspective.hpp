#pragma once

#include "draw/scene.hpp"
#include "figure/figure_of.hpp"

namespace mizmaze {

inline bool is_seen_in_perspective(const GridLayout& layout, const Style& style) {
  return layout.surface != Surface::Flat && !style.net;
}

/// Throws if the picture is over the limits.
Size perspective_size(const GridLayout& layout, const Style& style);

/// A maze on a solid, lit from the upper left.
Scene paint_perspective(MazeFigure figure, const Context& context);

}  // namespace mizmaze
