// A model on a plinth, seen from the southeast and lit from the west.

#include <algorithm>
#include <array>

#include "maze/tilesets/tileset.hpp"

namespace mizmaze::tiles {
namespace isometric {
namespace {

// The walls are all of one height, so tops cover everything, and too low to hide a parallel wall.
// With faces trimmed where they run into a corner, layers can stand in for sorting by depth.
enum Layer : std::uint8_t { Plinth, Ground, Floor, Shadow = Floor + 2, Core, Face, Top };

constexpr double kAcross = 0.866;
constexpr double kDown = 0.56;
constexpr double kHeight = 0.42;
constexpr double kApron = 0.7;
constexpr double kPlinthDepth = 0.45;
constexpr Color kStone = rgb(0x4f8794);
constexpr Color kQuietStone = rgb(0x474c63);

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

/// The box's east or south face. Its foot stops `trim` short of the southeast corner.
void add_face(Path& path, const Box& box, Side side, double low, double high, double trim = 0) {
  const Point near = box.corners()[South];
  const Point far = box.corners()[side == East ? East : West];
  const Point foot = near + kToward[side == East ? North : West] * trim;
  path.add_polygon(
      std::array{project(near, high), project(far, high), project(far, low), project(foot, low)});
}

/// Drawn under the faces, so that what shows between two of them is not the floor.
void add_silhouette(Path& path, const Box& box, double low, double high) {
  const auto [back, right, front, left] = box.corners();
  path.add_polygon(std::array{project(back, high), project(right, high), project(right, low),
                              project(front, low), project(left, low), project(left, high)});
}

/// Shade is cooler than light, except that a coloring's hues must stay what they are.
Color face_color(Color top, Side side, bool keeps_hue = false) {
  const double depth = side == South ? 0.17 : 0.42;
  return relit(top, -depth, keeps_hue ? 0 : -0.22 * depth);
}

void draw_ground(Canvas& canvas, const Parts& parts) {
  const Color stone = parts.has_coloring() ? kQuietStone : kStone;
  const Box plinth = plinth_of(parts.size(), parts.wall());
  add_silhouette(canvas.fill(Plinth, face_color(stone, East)), plinth, -kPlinthDepth, 0);
  add_face(canvas.fill(Ground, face_color(stone, South)), plinth, South, -kPlinthDepth, 0);
  add_level(canvas.fill(Ground, stone), plinth, 0);
  const double overlap = std::min(canvas.pixel(), parts.wall() / 2);
  for (const Block& block : parts.floor_blocks()) {
    if (!block.is_colored) continue;
    add_level(canvas.fill(Floor + (block.is_edge ? 1 : 0), block.color), block.box.grown(overlap),
              0);
  }
}

void draw(Canvas& canvas, const Parts& parts) {
  const double height = std::min(kHeight, 0.6 * (1 - parts.wall()));
  const Color core = face_color(parts.ink(), South);
  // A wall that juts toward us hides this much of a face. The rest of it lies under that wall's
  // top.
  const double hidden = std::max(0.0, height / (2 * kDown) - parts.wall() / 2);
  draw_ground(canvas, parts);
  for (const Block& block : parts.wall_blocks()) {
    const Box& box = block.box;
    add_level(canvas.fill(Shadow, shadow(0.2)), {box.corner, box.width + 0.6 * height, box.height},
              0);
    add_silhouette(canvas.fill(Core, core), box, 0, height);
    const Box padded = box.grown(parts.has_colored_walls() ? 0.4 * canvas.pixel() : 0);
    const double trim = block.is_walled_to_southeast ? hidden : 0;
    for (const Side side : {East, South}) {
      if (block.walled.has(side)) continue;
      const Color color = face_color(block.color, side, block.is_colored);
      add_face(canvas.fill(Face, color), padded, side, 0, height, trim);
    }
    add_level(canvas.fill(Top, block.color), padded, height);
  }
}

}  // namespace
}  // namespace isometric

const Tileset kIsometric{
    .plain = {.background = rgb(0x1f2740), .ink = rgb(0xffe3bd)},
    .quiet = {.background = rgb(0x171a28), .ink = rgb(0xf2eee8)},
    .wall = 0.22,
    .draw = isometric::draw,
    .bounds = isometric::bounds,
    .slant = [](Point point) { return isometric::project(point, 0.8 * isometric::kHeight); },
};

}  // namespace mizmaze::tiles
