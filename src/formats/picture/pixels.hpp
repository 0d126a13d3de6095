#pragma once

#include <optional>

#include "mizmaze/figure.hpp"
#include "paint/raster.hpp"

namespace mizmaze {

/// The picture that a PNG holds. The figure must outlive the raster.
Raster pixels_of(const Figure& figure, const Context& context);

/// The same, but empty if any of it would have to be drawn from a scene.
std::optional<Raster> pixels_without_shapes(const Figure& figure, const Context& context);

}  // namespace mizmaze
