#pragma once

#include <vector>

#include "draw/raster.hpp"
#include "draw/scene.hpp"
#include "figure/layout.hpp"
#include "figure/state_rows.hpp"

namespace mizmaze {

// Pictures in which each entry of some rows has the color of its state.

std::vector<Color> usual_state_colors(unsigned states);

/// These colors, one for each state, with the style's palette, background and ink in their place.
std::vector<Color> colors_of_states(const Style& style, std::vector<Color> colors);

Raster state_raster(StateRows rows, const Layout& layout, std::vector<Color> colors);
Scene state_scene(StateRows states, const Layout& layout, const std::vector<Color>& colors);

}  // namespace mizmaze
