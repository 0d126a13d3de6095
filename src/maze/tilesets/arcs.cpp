// Striped ribbons of quarter circles, after Truchet's tiles.

#include <algorithm>
#include <array>

#include "maze/tilesets/tileset.hpp"

namespace mizmaze::tiles {
namespace arcs {
namespace {

enum Layer : std::uint8_t { Walls, FirstStripe };

struct Stripe {
  double width;
  double light;
  /// How far the ink's hue turns. A coloring's hue has a meaning, and stays.
  double turns;
};

constexpr std::array<Stripe, 4> kStripes{
    {{0.72, -0.3, -0.07}, {0.54, 0, 0}, {0.35, 0.38, 0.085}, {0.12, 0.8, 0.15}}};

Color stripe_color(Color color, const Stripe& stripe, bool keeps_hue) {
  // A dark ribbon gets dimmer stripes, or shading would not show.
  const double glow = std::min(1.0, 1.5 * to_oklab(color).lightness);
  const double light = stripe.light > 0 ? stripe.light * glow * glow : stripe.light;
  return keeps_hue ? relit(color, 0.75 * light) : relit(color, light, stripe.turns);
}

void draw(Canvas& canvas, const Parts& parts) {
  const Course course{.is_webbed = true, .overlap = 0.75 * canvas.pixel()};
  paint_colored_walls(canvas, parts, Walls, 0.13);
  for (const Tile& tile : parts.corridors()) {
    int layer = FirstStripe;
    for (const Stripe& stripe : kStripes) {
      const Color color = stripe_color(tile.color, stripe, parts.has_coloring());
      trace_corridor(canvas.stroke(layer, color, {stripe.width, LineCap::Butt}), tile, course);
      if (tile.openings.count() <= 1) canvas.dot(layer, color, tile.center, stripe.width);
      ++layer;
    }
  }
}

}  // namespace
}  // namespace arcs

const Tileset kArcs{
    .plain = {.background = rgb(0x1f1526), .ink = rgb(0xe0532f)},
    .quiet = {.background = rgb(0x16131e), .ink = rgb(0x4a4a63)},
    .lift = 0.1,
    .margin = 0.4,
    .draw = arcs::draw,
};

}  // namespace mizmaze::tiles
