// A printed circuit: traces that bend at 45 degrees, with pads, vias and resistors.

#include "maze/tilesets/tileset.hpp"

namespace mizmaze::tiles {
namespace circuit {
namespace {

enum Layer : std::uint8_t { Pour, Shadow, Silkscreen, Trace, Pad, Plating, Hole, Solder, Resistor };

constexpr double kTrace = 0.19;
constexpr Point kDrop{0.025, 0.035};
constexpr Color kDrilled = rgb(0x06140f);

/// The grounded copper that fills the board between traces, and shows through the lacquer.
void draw_pour(Canvas& canvas, const Wall& wall, bool is_colored) {
  trace_wall(canvas.stroke(Pour, is_colored ? wall.color : shine(0.07), {is_colored ? 0.17 : 0.24}),
             wall, 0.18);
}

void draw_pad(Canvas& canvas, const Tile& tile, double diameter, bool is_square) {
  if (is_square) {
    const Box box = Box{tile.center}.grown(0.46 * diameter);
    canvas.fill(Pad, tile.color).add_rounded_rectangle(box.corner, box.width, box.height, 0.05);
  } else {
    canvas.dot(Pad, tile.color, tile.center, diameter);
  }
  canvas.dot(Hole, kDrilled, tile.center, 0.38 * diameter);
  if (!canvas.shows(0.06)) return;
  canvas.dot(Shadow, shadow(0.4), tile.center + kDrop, diameter);
  canvas.dot(Plating, shine(0.45), tile.center, 0.6 * diameter);
}

void draw_resistor(Canvas& canvas, Tile tile) {
  constexpr std::array kBodies{rgb(0x1c1c20), rgb(0x1c1c20), rgb(0xa9714b)};
  const Point along = kToward[tile.openings.first()];
  const auto bar = [&](Layer layer, Color color, double width, double length, double offset) {
    const Point middle = tile.center + across(along) * offset;
    canvas.stroke(layer, color, {width, LineCap::Butt})
        .add_line(middle - along * (length / 2), middle + along * (length / 2));
  };
  bar(Silkscreen, shine(0.8), 0.028, 0.62, -0.235);
  bar(Silkscreen, shine(0.8), 0.028, 0.62, 0.235);
  bar(Solder, rgb(0xd5dae0), 0.3, 0.6, 0);
  bar(Resistor, tile.dice.pick(kBodies), 0.28, 0.34, 0);
}

void draw(Canvas& canvas, const Parts& parts) {
  const Pen pen{kTrace, LineCap::Butt};
  const Course course{.radius = 0.32, .is_chamfered = true, .overlap = 0.75 * canvas.pixel()};
  for (const Wall& wall : parts.walls()) {
    draw_pour(canvas, wall, wall.color != parts.ink());
  }
  for (Tile tile : parts.corridors()) {
    const Sides open = tile.openings;
    trace_corridor(canvas.stroke(Trace, tile.color, pen), tile, course);
    if (open.count() <= 1) draw_pad(canvas, tile, 0.54, tile.dice.chance(0.2));
    if (open.count() >= 3) draw_pad(canvas, tile, 0.38, false);
    if (!canvas.shows(0.06)) continue;
    Course dropped = course;
    dropped.shift = kDrop;
    trace_corridor(canvas.stroke(Shadow, shadow(0.4), pen), tile, dropped);
    if (open.is_straight() && !tile.is_outside && tile.dice.chance(0.25))
      draw_resistor(canvas, tile);
  }
}

}  // namespace
}  // namespace circuit

const Tileset kCircuit{
    .plain = {.background = rgb(0x0a3d2c), .ink = rgb(0xe2b457)},
    .quiet = {.background = rgb(0x0e1014), .ink = rgb(0x7d828c)},
    .lift = 0.2,
    .draw = circuit::draw,
};

}  // namespace mizmaze::tiles
