#pragma once

#include <optional>

#include "mizmaze/context.hpp"
#include "mizmaze/pattern.hpp"
#include "mizmaze/style.hpp"

namespace mizmaze {

/// Lays pixels of any size over the plane.
struct PlaneCamera {
  /// The picture's top left corner lies this many cells from `origin`.
  BigPosition origin;
  double left = 0;
  double top = 0;
  double cells_a_pixel = 1;
  Size pixels;
};

/// What the pictures of a pattern show.
struct PatternFraming {
  BigBounds window;
  /// Set unless cells take whole pixels.
  std::optional<PlaneCamera> camera;
};

/// One that just holds the window in so many pixels.
PlaneCamera camera_on(const BigBounds& window, Size pixels);

/// Those of a picture in which the window is `width` wide.
Size pixels_for(const BigBounds& window, std::uint32_t width);

/// With a camera if the window has more cells than the style has pixels for.
PatternFraming framing_of(const BigBounds& window, const Style& style, bool is_bounded);

PatternFraming frame_pattern(const Pattern& pattern, const Style& style, const Context& context);

}  // namespace mizmaze
