// A model on a plinth, seen from the southeast and lit from the west.

#include <algorithm>
#include <array>

#include "paint/tilesets/tileset.hpp"

namespace mizmaze::tiles {
namespace {

// The walls are all of one height, and too low to hide the foot of the next. So no face covers
// another face, tops cover everything, and layers can stand in for sorting by depth.
enum Layer : std::uint8_t { Plinth, Ground, Floor, Shadow = Floor + 2, Core, Face, Foot, Top };

constexpr double kAcross = 0.866;
constexpr double kDown = 0.56;
constexpr double kHeight = 0.42;
constexpr double kApron = 0.4;
constexpr double kPlinthDepth = 0.45;
constexpr Color kStone = rgb(0x7fa6ad);

Point project(Point point, double height) {
  return {(point.x - point.y) * kAcross, (point.x + point.y) * kDown - height};
}

Box plinth_of(Size cells, double wall) {
  return Box{{}, 1.0 * cells.width, 1.0 * cells.height}.grown(wall / 2 + kApron);
}

Box bounds(Size cells, double wall) {
  constexpr double kMargin = 0.7;
  const auto [back, right, front, left] = plinth_of(cells, wall).corners();
  const Point first{project(left, 0).x, project(back, 0).y};
  const Point last{project(right, 0).x, project(front, -kPlinthDepth).y};
  return Box{first, last.x - first.x, last.y - first.y}.grown(kMargin);
}

void add_level(Path& path, const Box& box, double height) {
  std::array<Point, 4> corners = box.corners();
  for (Point& corner : corners) corner = project(corner, height);
  path.add_polygon(corners);
}

/// The box's east or south face.
void add_face(Path& path, const Box& box, Side side, double low, double high) {
  const Point from = box.corners()[side];
  const Point to = box.corners()[clockwise(side)];
  path.add_polygon(
      std::array{project(to, high), project(from, high), project(from, low), project(to, low)});
}

/// Drawn under the faces, so that what shows between two of them is not the floor.
void add_silhouette(Path& path, const Box& box, double low, double high) {
  const auto [back, right, front, left] = box.corners();
  path.add_polygon(std::array{project(back, high), project(right, high), project(right, low),
                              project(front, low), project(left, low), project(left, high)});
}

Color face_color(Color top, Side side) {
  return side == South ? relit(top, -0.17, -0.04) : relit(top, -0.42, -0.09);
}

void draw_ground(Canvas& canvas, const Parts& parts) {
  const Box plinth = plinth_of(parts.size(), parts.wall());
  add_silhouette(canvas.fill(Plinth, face_color(kStone, East)), plinth, -kPlinthDepth, 0);
  add_face(canvas.fill(Ground, face_color(kStone, South)), plinth, South, -kPlinthDepth, 0);
  add_level(canvas.fill(Ground, kStone), plinth, 0);
  const double overlap = std::min(canvas.pixel(), parts.wall() / 2);
  for (const Block& block : parts.floor_blocks()) {
    if (!block.is_colored) continue;
    add_level(canvas.fill(Floor + (block.is_cell ? 0 : 1), block.color), block.box.grown(overlap), 0);
  }
}

void draw(Canvas& canvas, const Parts& parts) {
  const double height = std::min(kHeight, 0.6 * (1 - parts.wall()));
  const Color core = face_color(parts.ink(), South);
  draw_ground(canvas, parts);
  for (const Block& block : parts.wall_blocks()) {
    const Box& box = block.box;
    add_level(canvas.fill(Shadow, shadow(0.2)), {box.corner, box.width + 0.6 * height, box.height}, 0);
    add_silhouette(canvas.fill(Core, core), box, 0, height);
    for (const Side side : {East, South}) {
      if (block.walled.has(side)) continue;
      add_face(canvas.fill(Face, face_color(block.color, side)), box, side, 0, height);
      if (canvas.shows(0.06)) add_face(canvas.fill(Foot, shadow(0.1)), box, side, 0, 0.22 * height);
    }
    const double overlap = parts.has_colored_walls() ? 0.4 * canvas.pixel() : 0;
    add_level(canvas.fill(Top, block.color), box.grown(overlap), height);
  }
}

}  // namespace

const Tileset kIsometric{.background = rgb(0x1f2740), .ink = rgb(0xffe3bd), .quiet_ink = rgb(0xf2eee8), .wall = 0.22, .draw = draw, .bounds = bounds,};

}  // namespace mizmaze::tiles
