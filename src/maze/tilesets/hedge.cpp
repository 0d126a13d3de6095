// A garden maze: leafy hedges that cast shadows on a gravel path.

#include <algorithm>
#include <array>

#include "maze/tilesets/tileset.hpp"

namespace mizmaze::tiles {
namespace hedge {
namespace {

enum Layer : std::uint8_t {
  Floor,
  Gravel = Floor + 2,
  Shadow,
  Thicket,
  Crown,
  DarkLeaves,
  Leaves,
  LitLeaves,
  Petals,
  Pollen,
};

constexpr Point kSun{-0.6, -0.8};

/// How many of a small thing to strew on a tile: fewer as the tile shrinks.
int strewn(const Canvas& canvas, int most) {
  constexpr double kFullPitch = 64;
  if (!canvas.shows(0.07)) return 0;
  return static_cast<int>(most * std::min(1.0, 1 / (kFullPitch * canvas.pixel())));
}

void draw_gravel(Canvas& canvas, Tile tile) {
  constexpr std::array kShades{shadow(0.1), shadow(0.17), shine(0.45)};
  constexpr std::array kSizes{0.028, 0.045};
  for (int i = strewn(canvas, 44); i > 0; --i) {
    const Color shade = tile.dice.pick(kShades);
    const Point place = tile.center + tile.dice.scatter(0.5);
    canvas.dot(Gravel, shade, place, tile.dice.pick(kSizes));
  }
}

/// A straight core, which keeps the hedge closed, under clumps that roughen its outline.
void draw_body(Canvas& canvas, Wall wall, double width) {
  constexpr int kClumps = 5;
  constexpr std::array kSizes{0.72, 0.9};
  const Color dark = relit(wall.color, -0.36, 0.03);
  const Point cast = kSun * (-0.4 * std::min(width, 1 - width));
  canvas.stroke(Shadow, shadow(0.26), {0.9 * width}).add_line(wall.from + cast, wall.to + cast);
  canvas.stroke(Thicket, dark, {0.9 * width}).add_line(wall.from, wall.to);
  const Point lift = kSun * (0.08 * width);
  canvas.stroke(Crown, wall.color, {0.6 * width}).add_line(wall.from + lift, wall.to + lift);
  if (!canvas.shows(0.07)) return;
  for (int i = 0; i <= kClumps; ++i) {
    const Point place =
        wall.from + (wall.to - wall.from) * (1.0 * i / kClumps) + wall.dice.scatter(0.17 * width);
    const double size = wall.dice.pick(kSizes) * width;
    canvas.dot(Shadow, shadow(0.26), place + cast, 0.9 * width);
    canvas.dot(Thicket, dark, place, size);
    canvas.dot(Crown, wall.color, place + lift, 0.6 * width);
  }
}

/// Leaves on the sunny side are lighter and yellower.
void draw_leaves(Canvas& canvas, Wall wall, double width) {
  const int count = strewn(canvas, 76);
  if (count == 0) return;
  const Pen pen{std::max(0.05, 1.9 * canvas.pixel())};
  const std::array paths{&canvas.stroke(DarkLeaves, relit(wall.color, -0.2, 0.02), pen),
                         &canvas.stroke(Leaves, relit(wall.color, 0.17, -0.025), pen),
                         &canvas.stroke(LitLeaves, relit(wall.color, 0.38, -0.05), pen)};
  for (int i = 0; i < count; ++i) {
    const Point offset = wall.dice.direction() * wall.dice.between(0.08, 0.44);
    const Point place = wall.from + (wall.to - wall.from) * wall.dice.roll() + offset * width;
    const double light = offset.x * kSun.x + offset.y * kSun.y + wall.dice.between(-0.22, 0.22);
    const Point half = wall.dice.direction() * (0.4 * pen.width);
    paths[(light > -0.06 ? 1 : 0) + (light > 0.22 ? 1 : 0)]->add_line(place - half, place + half);
  }
}

void draw_roses(Canvas& canvas, Wall wall, double width) {
  constexpr std::array kRoses{rgb(0xf7a1b8), rgb(0xfff6ea), rgb(0xe8587a)};
  Dice dice{~wall.dice.key};
  if (!canvas.shows(0.04) || !dice.chance(0.12)) return;
  const Color color = dice.pick(kRoses);
  for (int i = 0; i < 4; ++i) {
    const Point place =
        wall.from + (wall.to - wall.from) * dice.roll() + dice.scatter(0.28 * width);
    canvas.dot(Petals, color, place, 0.09);
    canvas.dot(Pollen, rgb(0xf2c14e), place, 0.035);
  }
}

void draw(Canvas& canvas, const Parts& parts) {
  paint_floor(canvas, parts, Floor);
  for (const Tile& tile : parts.tiles()) draw_gravel(canvas, tile);
  for (const Wall& wall : parts.walls()) {
    draw_body(canvas, wall, parts.wall());
    draw_leaves(canvas, wall, parts.wall());
    if (!parts.has_colored_walls()) draw_roses(canvas, wall, parts.wall());
  }
}

}  // namespace
}  // namespace hedge

const Tileset kHedge{
    .plain = {.background = rgb(0xeadcb9), .ink = rgb(0x3f7d34)},
    .quiet = {.background = rgb(0xeadcb9), .ink = rgb(0x2a5a28)},
    .lift = 0.45,
    .wall = 0.4,
    .draw = hedge::draw,
};

}  // namespace mizmaze::tiles
