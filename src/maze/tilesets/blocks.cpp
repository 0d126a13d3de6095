// Beveled blocks as wide as the corridors, as in an arcade game.

#include <algorithm>
#include <array>

#include "maze/tilesets/tileset.hpp"

namespace mizmaze::tiles {
namespace blocks {
namespace {

enum Layer : std::uint8_t { Floor, Shadow = Floor + 2, Joint, Face, Bevel };

void draw_bevels(Canvas& canvas, const Box& face, double bevel) {
  constexpr std::array kLight{shine(0.42), shadow(0.22), shadow(0.4), shine(0.2)};
  const auto outer = face.corners();
  const auto inner = face.grown(-bevel).corners();
  for (const Side side : kSides) {
    const Side next = clockwise(side);
    canvas.fill(Bevel, kLight[side])
        .add_polygon(std::array{outer[side], outer[next], inner[next], inner[side]});
  }
}

void draw(Canvas& canvas, const Parts& parts) {
  constexpr std::array kTones{-0.07, 0.0, 0.0, 0.1};
  const double smallest = std::min(parts.wall(), 1 - parts.wall());
  const double joint = 0.03 * smallest;
  const double bevel = 0.16 * smallest;
  const Color joint_color = relit(parts.ink(), -0.55);
  paint_floor(canvas, parts, Floor);
  for (Block block : parts.wall_blocks()) {
    const Color color =
        block.is_colored ? block.color : relit(block.color, block.dice.pick(kTones));
    canvas.box(Shadow, shadow(0.24), block.box.moved(Point{0.2, 0.24} * smallest));
    canvas.box(Joint, joint_color, block.box);
    canvas.box(Face, color, block.box.grown(-joint));
    if (canvas.shows(bevel)) draw_bevels(canvas, block.box.grown(-joint), bevel);
  }
}

}  // namespace
}  // namespace blocks

const Tileset kBlocks{
    .plain = {.background = rgb(0xf6ead2), .ink = rgb(0x35569e)},
    .quiet = {.background = rgb(0x171824), .ink = rgb(0xc9c6d6)},
    .wall = 0.5,
    .draw = blocks::draw,
};

}  // namespace mizmaze::tiles
