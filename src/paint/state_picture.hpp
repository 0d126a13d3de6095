#pragma once

#include <vector>

#include "mizmaze/figure.hpp"
#include "paint/layout.hpp"
#include "paint/raster.hpp"
#include "paint/scene.hpp"

// Pictures in which each entry of a subject's `StateRows` has the color of its state. The subject
// must outlive a raster.

namespace mizmaze {

/// A color for each state.
std::vector<Color> state_colors(const Figure& figure);

Raster state_raster(const Subject& subject, const Layout& layout, std::vector<Color> colors);
/// Adds all states but 0, which is left to the background.
void add_states(Scene& scene, const Subject& subject, const Layout& layout,
                const std::vector<Color>& colors);

}  // namespace mizmaze
