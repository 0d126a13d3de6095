#pragma once

#include "analysis/findings.hpp"
#include "mizmaze/cave.hpp"
#include "mizmaze/context.hpp"
#include "mizmaze/style.hpp"

namespace mizmaze {

/// A start and a goal in the largest region, and whatever else the style asks for. A volume has
/// findings only if it `shows_ends`.
Findings find_for_style(const Cave& cave, const Style& style, const Context& context);

/// Whether the style asks for a part of a level that is found from the ends.
inline bool needs_ends(const Style& style) {
  return style.solve || style.level.spots > 0 || style.level.chokepoints ||
         style.color == Coloring::Distance || style.picked_ends == PickedEnds::Shown;
}

/// Throws if a flat cave of so many cells is too large for the analyses that a style needs.
void check_can_find_in_cave(std::uint64_t cells, const Style& style);

/// Whether pictures show the start and the goal.
inline bool shows_ends(const Cave& cave, const Style& style) {
  return !cave.ends.is_empty() || cave.side_view.has_value() || needs_ends(style);
}

}  // namespace mizmaze
