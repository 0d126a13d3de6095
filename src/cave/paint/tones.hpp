#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "cave/paint/cave_colors.hpp"

namespace mizmaze {

/// How a look colors a cave's relief, with few enough colors for a palette.
///
/// The tones are one ramp: from the open floor through its shadows to the rock's dark edge, and on
/// to rock in full light; or from the deep sea to the hilltops. So a smooth edge needs no blending.
class Tones {
 public:
  Tones(CaveLook look, const Style& style, const CaveColors& colors);

  const std::vector<Color>& palette() const { return palette_; }
  /// Rising heights, in cells, whose contours are enough to draw the look.
  std::span<const float> steps() const;

  /// The tone at a height, given the height a little way toward the light.
  std::uint8_t at(float height, float toward_light, float cell_pixels) const;
  /// A tone as it looks on floor of another color.
  Color tinted(std::uint8_t tone, Color ground) const;

 private:
  bool is_islands_;
  std::vector<Color> palette_;
};

}  // namespace mizmaze
