#pragma once

#include <cstdint>
#include <functional>
#include <span>

#include "paint/layout.hpp"
#include "paint/scene.hpp"

namespace mizmaze {

/// Fills one row of a layout with a color for each entry.
using ColorRows = std::function<void(std::uint32_t y, std::span<Color> row)>;

/// Adds the entries that are not transparent, merged into rectangles, as one path for each color.
/// Within one path no hairline can show between neighbors.
void add_rectangles(Scene& scene, const Layout& layout, const ColorRows& read_row);

}  // namespace mizmaze
