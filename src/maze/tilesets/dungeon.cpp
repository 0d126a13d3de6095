// A hand-inked dungeon map: flagstones between walls of hatched rock.

#include <algorithm>
#include <array>
#include <cmath>

#include "maze/tilesets/tileset.hpp"

namespace mizmaze::tiles {
namespace dungeon {
namespace {

enum Layer : std::uint8_t {
  Floor,
  Flagstones = Floor + 2,
  Joints,
  Shadow,
  Scree,
  Outline,
  Rock,
  Hatching
};

constexpr double kSpacing = 0.075;
/// About the side of a flagstone, and of a patch of hatching.
constexpr double kPatch = 0.33;

/// Cuts a box into patches that are about square.
std::vector<Box> patches_of(const Box& box) {
  const int columns = std::max(1, static_cast<int>(std::lround(box.width / kPatch)));
  const int rows = std::max(1, static_cast<int>(std::lround(box.height / kPatch)));
  const double width = box.width / columns;
  const double height = box.height / rows;
  std::vector<Box> patches;
  for (int y = 0; y < rows; ++y) {
    for (int x = 0; x < columns; ++x) {
      patches.push_back({box.corner + Point{x * width, y * height}, width, height});
    }
  }
  return patches;
}

/// Parallel lines that fill a box. `direction` must not be level or upright.
void hatch(Path& path, const Box& box, Point direction, double spacing) {
  const int reach = static_cast<int>((box.width + box.height) / (2 * spacing));
  for (int i = -reach; i <= reach; ++i) {
    const Point base = across(direction) * (i * spacing);
    const double half_x = box.width / (2 * std::abs(direction.x));
    const double half_y = box.height / (2 * std::abs(direction.y));
    const double enter = std::max(-base.x / direction.x - half_x, -base.y / direction.y - half_y);
    const double leave = std::min(-base.x / direction.x + half_x, -base.y / direction.y + half_y);
    if (leave - enter < spacing / 2) continue;
    path.add_line(box.center() + base + direction * enter, box.center() + base + direction * leave);
  }
}

void draw_flagstones(Canvas& canvas, Block block) {
  constexpr std::array kTones{shine(0.3), shine(0.16), shine(0.16), shadow(0.04)};
  for (const Box& patch : patches_of(block.box)) {
    std::array<Point, 4> corners = patch.grown(-0.018).corners();
    for (Point& corner : corners) corner = corner + block.dice.scatter(0.013);
    canvas.fill(Flagstones, block.dice.pick(kTones)).add_polygon(corners);
    canvas.stroke(Joints, shadow(0.2), {0.016}).add_polygon(corners);
  }
}

/// Loose tufts of hatching, where the rock fades into the page.
void draw_scree(Path& path, Wall wall, double thickness, double spacing) {
  for (const double along : {0.05, 0.35, 0.65, 0.95}) {
    const Point center = wall.from + (wall.to - wall.from) * along +
                         wall.outward * (thickness / 2 + wall.dice.between(0.07, 0.17));
    const Point direction = wall.dice.direction();
    for (const double line : {-1.5, -0.5, 0.5, 1.5}) {
      const Point middle = center + across(direction) * (line * spacing);
      const Point half = direction * wall.dice.between(0.08, 0.15);
      path.add_line(middle - half, middle + half);
    }
  }
}

/// The block without its inked edge. A wall's rock runs on into the rock of its posts.
Box inside_of(const Block& block, double edge) {
  const auto inset = [&](Side side) {
    return block.is_edge && block.walled.has(side) ? -2 * edge : edge;
  };
  const Box& box = block.box;
  return {box.corner + Point{inset(West), inset(North)}, box.width - inset(West) - inset(East),
          box.height - inset(North) - inset(South)};
}

void draw(Canvas& canvas, const Parts& parts) {
  const double edge = std::min(0.05, parts.wall() / 4);
  const double spacing = std::max(kSpacing, 3 * canvas.pixel());
  const bool is_detailed = canvas.shows(edge);
  // Rock is dark where it has no hatching, and beside colors.
  const bool is_dark = !is_detailed || parts.has_coloring();
  const Color rock = blend(parts.ink(), rgb(0xd9b87c), is_dark ? 0.25 : 0.68);
  Path& hatching = canvas.stroke(Hatching, parts.ink(), {0.3 * spacing, LineCap::Butt});
  paint_floor(canvas, parts, Floor);
  for (Block block : parts.wall_blocks()) {
    canvas.box(Shadow, shadow(0.17), block.box.moved({0.06, 0.08}));
    canvas.box(Outline, parts.ink(), block.box);
    const Box inside = inside_of(block, edge);
    canvas.box(Rock, block.is_colored ? block.color : rock, inside);
    if (!is_detailed) continue;
    for (const Box& patch : patches_of(block.box.grown(-edge / 8))) {
      hatch(hatching, patch, block.dice.direction(), spacing);
    }
  }
  if (!is_detailed) return;
  for (const Block& block : parts.floor_blocks()) draw_flagstones(canvas, block);
  Path& scree = canvas.stroke(Scree, parts.ink(), {0.26 * spacing});
  for (const Wall& wall : parts.walls()) {
    if (wall.outward != Point{}) draw_scree(scree, wall, parts.wall(), spacing);
  }
}

}  // namespace
}  // namespace dungeon

const Tileset kDungeon{
    .plain = {.background = rgb(0xeee0bf), .ink = rgb(0x2e2219)},
    .quiet = {.background = rgb(0xeee0bf), .ink = rgb(0x221a14)},
    .lift = 0.15,
    .wall = 0.36,
    .margin = 0.7,
    .draw = dungeon::draw,
};

}  // namespace mizmaze::tiles
