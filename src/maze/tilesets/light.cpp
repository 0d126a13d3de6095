#include "maze/tilesets/light.hpp"

#include <cmath>
#include <numbers>

namespace mizmaze::tiles {

Color relit(Color color, double share, double turns) {
  if (share == 0 && turns == 0) return color;
  const Oklab lab = to_oklab(color);
  const double chroma = std::hypot(lab.a, lab.b) * (1 - std::abs(share) / 2);
  const double hue = std::atan2(lab.b, lab.a) / (2 * std::numbers::pi);
  const double lightness = std::lerp(lab.lightness, share > 0 ? 1.0 : 0.0, std::abs(share));
  Color result = to_color(oklch(lightness, chroma, hue + turns));
  result.alpha = color.alpha;
  return result;
}

}  // namespace mizmaze::tiles
