#include "maze/tilesets/canvas.hpp"

#include <algorithm>
#include <bit>
#include <numbers>
#include <utility>

namespace mizmaze::tiles {
namespace {

void trace_bend(Path& path, Point center, Side side, const Course& course) {
  const Point in = kToward[side];
  const Point out = kToward[clockwise(side)];
  const double reach = 0.5 + course.overlap;
  path.move_to(center + in * reach);
  if (course.radius < reach) path.line_to(center + in * course.radius);
  if (course.is_chamfered) {
    path.line_to(center + out * course.radius);
  } else {
    path.turn_to(center, center + out * course.radius);
  }
  if (course.radius < reach) path.line_to(center + out * reach);
}

/// An eighth of a circle as a Bézier curve, from the middle of a post's arc to where a wall runs
/// straight. `along` points from the post down that wall.
std::array<Point, 4> half_arc(Point post, Sides walls, Point along, double radius) {
  constexpr double kDiagonal = std::numbers::sqrt2 / 2;
  constexpr double kHandle = 0.2652;  // 4/3 tan(45°/4)
  Point inward;
  for (const Side side : kSides) {
    if (walls.has(side)) inward = inward + kToward[side];
  }
  const Point middle = post + inward * (radius * (1 - kDiagonal));
  const Point tangent = (along * 2 - inward) * kDiagonal;
  const Point end = post + along * radius;
  return {middle, middle + tangent * (kHandle * radius), end - along * (kHandle * radius), end};
}

}  // namespace

Path& Canvas::stroke(int layer, Color color, Pen pen) {
  return paths_[{layer, pen.width, pen.cap, pen.dash, std::bit_cast<std::uint32_t>(color)}];
}

void Canvas::move_into(Scene& scene, Point origin) {
  for (auto& [key, path] : paths_) {
    const auto [layer, width, cap, dash, packed_color] = key;
    const auto color = std::bit_cast<Color>(packed_color);
    if (path.empty() || color.alpha == 0) continue;
    path.scale_and_shift(pitch_, origin);
    if (width == 0) {
      scene.items.emplace_back(Fill{std::move(path), color});
    } else {
      scene.items.emplace_back(Stroke{std::move(path), color, width * pitch_, cap, dash * pitch_});
    }
  }
  paths_.clear();
}

void trace_corridor(Path& path, const Tile& tile, const Course& course) {
  const Sides open = tile.openings;
  const Point center = tile.center + course.shift;
  const bool has_bends = open.is_bend() || course.is_webbed;
  for (const Side side : kSides) {
    if (!open.has(side)) continue;
    const Point arm = kToward[side] * (0.5 + course.overlap);
    if (has_bends && open.has(clockwise(side))) trace_bend(path, center, side, course);
    if (open.has(opposite(side))) {
      const bool is_star = course.is_webbed && open.count() == 4;
      if (side < opposite(side) && !is_star) path.add_line(center + arm, center - arm);
    } else if (!has_bends || open.count() == 1) {
      path.add_line(center + arm, center);
    }
  }
}

void trace_wall(Path& path, const Wall& wall, double radius, Point shift) {
  const Point along = wall.to - wall.from;
  if (wall.at_from.is_bend()) {
    const auto arc = half_arc(wall.from + shift, wall.at_from, along, radius);
    path.move_to(arc[0]).curve_to(arc[1], arc[2], arc[3]);
  } else {
    path.move_to(wall.from + shift);
  }
  if (wall.at_to.is_bend()) {
    const auto arc = half_arc(wall.to + shift, wall.at_to, along * -1, radius);
    path.line_to(arc[3]).curve_to(arc[2], arc[1], arc[0]);
  } else {
    path.line_to(wall.to + shift);
  }
}

void paint_floor(Canvas& canvas, const Parts& parts, int layer) {
  // Cells reach to the middle of their walls. Passages then cover the lines where two cells meet.
  for (const Tile& tile : parts.tiles()) {
    if (tile.is_colored) canvas.box(layer, tile.color, Box{tile.center}.grown(0.5));
  }
  for (const Block& block : parts.floor_blocks()) {
    if (!block.is_colored || !block.is_edge) continue;
    const Point under_posts = kToward[block.walled.has(East) ? East : South] * parts.wall();
    const Box& box = block.box;
    canvas.box(
        layer + 1, block.color,
        {box.corner - under_posts * 0.5, box.width + under_posts.x, box.height + under_posts.y});
  }
}

void paint_colored_walls(Canvas& canvas, const Parts& parts, int layer, double width) {
  if (!parts.has_colored_walls()) return;
  for (const Wall& wall : parts.walls()) {
    trace_wall(canvas.stroke(layer, wall.color, {std::max(width, canvas.pixel())}), wall, 0.2);
  }
}

}  // namespace mizmaze::tiles
