// Copper plumbing: shaded tubes, with flanges, end caps, valves and gauges.

#include "maze/tilesets/tileset.hpp"

namespace mizmaze::tiles {
namespace pipes {
namespace {

enum Layer : std::uint8_t {
  Shadow,
  Walls,
  Rim,
  Tube,
  Sheen,
  Glint,
  FittingRim,
  Fitting,
  FittingSheen,
  Dial,
  Needle,
};

constexpr double kBore = 0.44;
constexpr double kRim = 0.028;
constexpr Point kLight{-1, -1};
constexpr Point kDrop{0.06, 0.09};

/// Light falls on a tube as narrower and narrower bands, each shifted farther toward the lamp.
void draw_tube(Canvas& canvas, const Tile& tile) {
  const auto coat = [&](Layer layer, Color color, double width, Point shift) {
    const Course course{.radius = 0.36, .overlap = 0.03, .shift = shift};
    trace_corridor(canvas.stroke(layer, color, {width, LineCap::Butt}), tile, course);
    if (tile.openings.count() == 0) canvas.dot(layer, color, tile.center + shift, width);
  };
  coat(Rim, relit(tile.color, -0.38), kBore, {});
  coat(Tube, tile.color, 0.7 * kBore, kLight * 0.035);
  coat(Glint, shine(0.55), 0.1 * kBore, kLight * 0.09);
  if (!canvas.shows(0.08)) return;
  coat(Shadow, shadow(0.35), kBore + kRim, kDrop);
  coat(Sheen, shine(0.17), 0.36 * kBore, kLight * 0.07);
}

/// A ring round a tube that runs toward `side`.
void draw_collar(Canvas& canvas, Color color, Point center, Side side, double length,
                 double diameter) {
  const Point along = kToward[side] * (length / 2);
  const Point sideways = kToward[side % 2 == 0 ? East : South];
  const auto band = [&](Layer layer, Color paint, double width, double offset, double extra) {
    const Point middle = center + sideways * offset;
    canvas.stroke(layer, paint, {width, LineCap::Butt})
        .add_line(middle - along * extra, middle + along * extra);
  };
  band(FittingRim, relit(color, -0.55), diameter, 0, 1 + 2 * kRim / length);
  band(Fitting, relit(color, 0.08), 0.82 * diameter, -0.04 * diameter, 1);
  band(FittingSheen, shine(0.5), 0.16 * diameter, -0.21 * diameter, 1);
}

void draw_valve(Canvas& canvas, Tile tile) {
  constexpr double kRadius = 0.21;
  const Color paint = tile.is_colored ? relit(tile.color, 0.75) : rgb(0x3fb8a8);
  const Point spoke = tile.dice.direction() * kRadius;
  const auto wheel = [&](Layer layer, Color color, double width) {
    canvas.stroke(layer, color, {width})
        .add_circle(tile.center, kRadius)
        .add_line(tile.center - spoke, tile.center + spoke)
        .add_line(tile.center - across(spoke), tile.center + across(spoke));
    canvas.dot(layer, color, tile.center, width + 0.07);
  };
  wheel(Dial, relit(paint, -0.65), 0.1);
  wheel(Needle, paint, 0.055);
}

void draw_gauge(Canvas& canvas, Tile tile) {
  canvas.dot(FittingRim, relit(tile.color, -0.55), tile.center, 0.62);
  canvas.dot(Fitting, relit(tile.color, 0.2), tile.center, 0.55);
  canvas.dot(Dial, rgb(0xf7f1e1), tile.center, 0.4);
  canvas.dot(Needle, rgb(0x30262a), tile.center, 0.08);
  canvas.stroke(Needle, rgb(0xc4302b), {0.035})
      .add_line(tile.center, tile.center + tile.dice.direction() * 0.155);
}

void draw_fittings(Canvas& canvas, Tile tile) {
  const Sides open = tile.openings;
  if (open.count() == 1) {
    draw_collar(canvas, tile.color, tile.center - kToward[open.first()] * 0.06, open.first(), 0.15,
                0.58);
  }
  if (!canvas.shows(0.05)) return;
  // Straight runs are one length of pipe. Every other piece ends in flanges.
  for (const Side side : kSides) {
    if (open.is_straight() || open.count() == 1 || !open.has(side)) continue;
    draw_collar(canvas, tile.color, tile.center + kToward[side] * 0.455, side, 0.055, 0.57);
  }
  if (open.count() > 2 && tile.dice.chance(0.25)) draw_valve(canvas, tile);
  if (open.is_straight() && !tile.is_outside && tile.dice.chance(0.14)) draw_gauge(canvas, tile);
}

void draw(Canvas& canvas, const Parts& parts) {
  paint_colored_walls(canvas, parts, Walls, 0.15);
  for (const Tile& tile : parts.corridors()) {
    draw_tube(canvas, tile);
    draw_fittings(canvas, tile);
  }
}

}  // namespace
}  // namespace pipes

const Tileset kPipes{
    .plain = {.background = rgb(0x1d2b33), .ink = rgb(0xcf7d46)},
    .quiet = {.background = rgb(0x14181e), .ink = rgb(0x77818c)},
    .lift = 0.12,
    .margin = 0.4,
    .draw = pipes::draw,
};

}  // namespace mizmaze::tiles
