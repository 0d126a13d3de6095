#pragma once

#include <optional>

#include "mizmaze/figure.hpp"
#include "paint/layout.hpp"
#include "paint/raster.hpp"
#include "paint/scene.hpp"

namespace mizmaze {

/// The figure as shapes. Throws if it has too many cells for that.
Scene paint_scene(const Figure& figure, const Context& context);

/// The figure as rows of pixels, at any size; empty if it needs text or smooth edges, which only a
/// scene has. The figure must outlive the raster.
std::optional<Raster> paint_raster(const Figure& figure, const Context& context);

/// A maze on any grid in smooth lines of these sizes, whatever its style says, with its marks.
Scene paint_lines(const Figure& figure, LineSizes sizes, const Context& context);

/// The legend by itself, to go under a raster, which leaves it out.
Scene paint_legend(const Figure& figure, std::uint32_t width, const Context& context);

}  // namespace mizmaze
