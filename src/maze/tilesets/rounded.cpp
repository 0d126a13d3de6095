// Plump, glossy walls with round bends, like piped icing.

#include <algorithm>

#include "maze/tilesets/tileset.hpp"

namespace mizmaze::tiles {
namespace rounded {
namespace {

enum Layer : std::uint8_t {
  Floor,
  Shadow = Floor + 2,
  Flank,
  Top,
  OutlineFlank,
  OutlineTop,
  Sheen,
  Glint
};

void draw(Canvas& canvas, const Parts& parts) {
  const double width = parts.wall();
  // A wider arc would uncover the corner of a colored cell.
  const double radius = std::min(1.1 * width, 0.5);
  const Point light = Point{-0.6, -1} * std::min(width, 1 - width);
  paint_floor(canvas, parts, Floor);
  for (const Wall& wall : parts.walls()) {
    const auto coat = [&](Layer layer, Color color, double share, double lift) {
      trace_wall(canvas.stroke(layer, color, {share * width}), wall, radius, light * lift);
    };
    // A plain outline covers the ends of colored walls.
    const bool is_above = parts.has_colored_walls() && wall.color == parts.ink();
    coat(is_above ? OutlineFlank : Flank, relit(wall.color, -0.2), 1, 0);
    coat(is_above ? OutlineTop : Top, wall.color, 0.78, 0.07);
    if (!canvas.shows(0.15 * width)) continue;
    coat(Shadow, shadow(0.13), 1.06, -0.2);
    coat(Sheen, shine(0.16), 0.42, 0.13);
    coat(Glint, shine(0.5), 0.11, 0.2);
  }
}

}  // namespace
}  // namespace rounded

const Tileset kRounded{
    .plain = {.background = rgb(0xfff1e2), .ink = rgb(0xf0626e)},
    .quiet = {.background = rgb(0x1b1928), .ink = rgb(0xefe6e0)},
    .wall = 0.36,
    .draw = rounded::draw,
};

}  // namespace mizmaze::tiles
