// Striped ribbons of quarter circles, after Truchet's tiles.

#include <array>

#include "paint/tilesets/tileset.hpp"

namespace mizmaze::tiles {
namespace {

enum Layer : std::uint8_t { Walls, FirstStripe };

struct Stripe {
  double width;
  double light;
  /// How far the ink's hue turns. A coloring's hue has a meaning, and stays.
  double turns;
};

constexpr std::array<Stripe, 4> kStripes{
    {{0.72, -0.3, -0.07}, {0.54, 0, 0}, {0.35, 0.38, 0.085}, {0.14, 0.8, 0.15}}};

void draw(Canvas& canvas, const Parts& parts) {
  const Course course{.is_webbed = true, .overlap = 0.75 * canvas.pixel()};
  paint_colored_walls(canvas, parts, Walls, 0.13);
  for (const Tile& tile : parts.corridors()) {
    int layer = FirstStripe;
    for (const Stripe& stripe : kStripes) {
      const Color color = relit(tile.color, stripe.light, tile.is_colored ? 0 : stripe.turns);
      trace_corridor(canvas.stroke(layer, color, {stripe.width, LineCap::Butt}), tile, course);
      if (tile.openings.count() <= 1) canvas.dot(layer, color, tile.center, stripe.width);
      ++layer;
    }
  }
}

}  // namespace

const Tileset kArcs{.background = rgb(0x1f1526), .ink = rgb(0xe0532f), .margin = 0.4, .draw = draw,};

}  // namespace mizmaze::tiles
