// A suburb from the air: streets with curbs, lane marks and crosswalks, among trees.

#include <array>
#include <cmath>
#include <numbers>

#include "maze/tilesets/tileset.hpp"

namespace mizmaze::tiles {
namespace road {
namespace {

enum Layer : std::uint8_t {
  Walls,
  Verge,
  Sidewalk,
  Curb,
  Asphalt,
  Marks,
  Island,
  Car,
  Glass,
  Roof,
  TreeShadow,
  Tree,
  Treetop,
};

constexpr double kLanes = 0.48;
constexpr Color kConcrete = rgb(0xe6e1d3);
constexpr Color kPaint = rgb(0xfafaf5);

void draw_pavement(Canvas& canvas, const Tile& tile) {
  constexpr double kTurningRoom = 0.16;
  const Course course{.is_webbed = true, .overlap = 0.75 * canvas.pixel()};
  const auto coat = [&](Layer layer, Color color, double width) {
    trace_corridor(canvas.stroke(layer, color, {width, LineCap::Butt}), tile, course);
    if (tile.openings.count() <= 1) canvas.dot(layer, color, tile.center, width + kTurningRoom);
  };
  coat(Sidewalk, kConcrete, kLanes + 0.16);
  coat(Asphalt, tile.color, kLanes);
  if (!canvas.shows(0.04)) return;
  coat(Verge, shadow(0.14), kLanes + 0.21);
  coat(Curb, rgb(0xaaa597), kLanes + 0.045);
}

void draw_crosswalk(Canvas& canvas, Point center, Side side) {
  const Point along = kToward[side];
  for (const double offset : {-0.165, -0.055, 0.055, 0.165}) {
    const Point base = center + across(along) * offset;
    canvas.stroke(Marks, kPaint, {0.055, LineCap::Butt})
        .add_line(base + along * 0.33, base + along * 0.47);
  }
}

void draw_marks(Canvas& canvas, Tile tile) {
  const Sides open = tile.openings;
  // Two dashes to a tile, whether the lane runs straight or round a quarter circle.
  const double dash = (open.is_bend() ? std::numbers::pi / 4 : 1) / 4;
  if (open.count() <= 1) canvas.dot(Island, kConcrete, tile.center, 0.15);
  if (open.count() == 3) {
    // The through road keeps its line, and the side street gets a crosswalk.
    for (const Side side : kSides) {
      if (open.has(side)) continue;
      if (canvas.shows(0.055)) draw_crosswalk(canvas, tile.center, opposite(side));
      tile.openings.bits ^= static_cast<std::uint8_t>(1 << opposite(side));
    }
  } else if (open.count() == 4) {
    for (const Side side : kSides) draw_crosswalk(canvas, tile.center, side);
    return;
  }
  const Color color = tile.is_colored ? kPaint : rgb(0xf6cf57);
  trace_corridor(canvas.stroke(Marks, color, {0.036, LineCap::Butt, dash}), tile, {});
}

void draw_car(Canvas& canvas, Tile tile) {
  constexpr std::array kPaints{rgb(0xe5484d), rgb(0x4c9be8), rgb(0xf5f5f0), rgb(0xf5a524)};
  const Point along = kToward[tile.openings.first()] * (tile.dice.chance(0.5) ? 1 : -1);
  const Point center = tile.center + across(along) * 0.125 + along * tile.dice.between(-0.2, 0.2);
  const Color paint = tile.dice.pick(kPaints);
  const auto part = [&](Layer layer, Color color, Pen pen, double back, double front) {
    canvas.stroke(layer, color, pen).add_line(center - along * back, center + along * front);
  };
  part(Car, paint, {0.155}, 0.095, 0.095);
  part(Glass, rgb(0x1f2a38), {0.115, LineCap::Butt}, 0.11, 0.08);
  part(Roof, paint, {0.12, LineCap::Butt}, 0.075, 0.025);
}

void draw_tree(Canvas& canvas, Point place, Dice& dice) {
  constexpr std::array kGreens{rgb(0x3c7f46), rgb(0x2f6d45), rgb(0x57933f), rgb(0xd68c3a)};
  const Color green = dice.pick(kGreens);
  constexpr int kLobes = 6;
  canvas.dot(Tree, green, place, 0.16);
  const double radius = dice.between(0.07, 0.12);
  for (int i = 0; i < kLobes; ++i) {
    const double angle = 2 * std::numbers::pi * (i + dice.between(0, 0.4)) / kLobes;
    const Point lobe = Point{std::cos(angle), std::sin(angle)} * radius;
    canvas.dot(TreeShadow, shadow(0.22), place + lobe + Point{0.04, 0.055}, 0.16);
    canvas.dot(Tree, green, place + lobe, 0.16);
    canvas.dot(Treetop, shine(0.2), place + lobe * 0.55 - Point{0.025, 0.03}, 0.11);
  }
}

void draw(Canvas& canvas, const Parts& parts) {
  paint_colored_walls(canvas, parts, Walls, 0.2);
  for (Tile tile : parts.corridors()) {
    draw_pavement(canvas, tile);
    if (canvas.shows(0.08)) draw_marks(canvas, tile);
    const bool has_room = tile.openings.is_straight() && !tile.is_outside;
    if (canvas.shows(0.05) && has_room && tile.dice.chance(0.4)) draw_car(canvas, tile);
  }
  // A tree stands on four tiles, and a sheet would part them.
  if (!canvas.shows(0.06) || parts.has_colored_walls() || parts.is_sheet()) return;
  for (Wall wall : parts.walls()) {
    if (wall.dice.chance(0.4)) draw_tree(canvas, wall.from, wall.dice);
  }
}

}  // namespace
}  // namespace road

const Tileset kRoad{
    .plain = {.background = rgb(0x93c06b), .ink = rgb(0x474b55)},
    .quiet = {.background = rgb(0x141c1a), .ink = rgb(0x535864)},
    .lift = 0.1,
    .draw = road::draw,
};

}  // namespace mizmaze::tiles
