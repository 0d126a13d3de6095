#include "maze/paint/puzzle.hpp"

#include <algorithm>
#include <numbers>

#include "draw/color.hpp"
#include "draw/strokes.hpp"
#include "maze/paint/marks.hpp"
#include "maze/paint/maze_lines.hpp"
#include "maze/paint/ways.hpp"

namespace mizmaze {
namespace {

constexpr Color kRouteGray = rgb(0x8c8c8c);

/// A door's middle, and the way out of it, in the tiling's units.
struct Gate {
  Point place;
  Point outward;
  bool is_start;
};

std::vector<Gate> gates_of(const Maze& maze, const FloorPlan& plan) {
  std::vector<Gate> gates;
  for (const auto [cell, side] : maze.ends().doors) {
    const Point place = plan.gate(cell, side);
    Point outward = plan.gate(cell, side, 1) - place;
    // An upright arrow reads best, and passes through a slanted door too.
    if (std::abs(outward.y) > 0.6) outward = {0, outward.y < 0 ? -1.0 : 1.0};
    gates.push_back(
        {place, outward, cell == maze.ends().start && (gates.empty() || !gates.front().is_start)});
  }
  return gates;
}

/// What is left of the box when each arrow has room on its side.
Box room_for_maze(Box box, const std::vector<Gate>& gates, double arrow) {
  const auto points = [&](double x, double y) {
    return std::ranges::any_of(
        gates, [&](const Gate& gate) { return gate.outward.x * x + gate.outward.y * y > 0.3; });
  };
  if (points(0, -1)) take_top(box, arrow);
  if (points(0, 1)) take_bottom(box, arrow);
  if (points(-1, 0) || points(1, 0))
    box = {box.corner + Point{arrow, 0}, box.size - Point{2 * arrow, 0}};
  return box;
}

/// Such doors, as a labyrinth has, leave no room for words between their arrows.
bool are_side_by_side(const std::vector<Gate>& gates, double reach) {
  return gates.size() == 2 && gates[0].outward.y * gates[1].outward.y > 0 &&
         distance(gates[0].place, gates[1].place) < reach;
}

void add_arrow(Page& page, Point tail, Point tip, double line) {
  const Point along = (tip - tail) * (1 / distance(tail, tip));
  const Point across{-along.y, along.x};
  const double head = 0.5 * distance(tail, tip);
  const Point neck = tip - along * head;
  page.items.emplace_back(Stroke{Path().add_line(tail, neck + along * (0.1 * head)), kBlack,
                                 std::max(line, 0.3 * head), LineCap::Butt});
  page.items.emplace_back(Fill{Path().add_polygon(std::array{tip, neck + across * (0.55 * head),
                                                             neck - across * (0.55 * head)}),
                               kBlack});
}

/// The word stands beside its arrow and toward the middle, if nothing of the maze lies there.
void add_gate(Page& page, const Gate& gate, Point place, const Box& maze, const Box& box,
              const PuzzleLook& look) {
  const double gap = 0.14 * look.arrow;
  const Point near = place + gate.outward * gap;
  const Point far = place + gate.outward * (0.85 * look.arrow);
  add_arrow(page, gate.is_start ? far : near, gate.is_start ? near : far, kThinnestLine);
  const std::string& word = gate.is_start ? look.start : look.finish;
  const double edge = gate.outward.y < 0 ? maze.corner.y : maze.far_corner().y;
  if (word.empty() || gate.outward.x != 0 || std::abs(place.y - edge) > look.arrow) return;
  const double top = gate.outward.y < 0 ? edge - look.arrow : edge + gap + look.wall / 2;
  const bool goes_right = place.x <= box.center().x + look.arrow;
  const double left = goes_right ? place.x + 0.4 * look.arrow : box.corner.x;
  const double right = goes_right ? box.far_corner().x : place.x - 0.4 * look.arrow;
  page.items.emplace_back(Caption{{{left, top}, {right - left, look.arrow - gap - look.wall / 2}},
                                  word,
                                  std::max(kSmallestFont, 0.45 * look.arrow),
                                  goes_right ? Align::Left : Align::Right,
                                  true});
}

Path end_symbol(bool is_start, Point center, double size) {
  return is_start ? Path().add_circle(center, 0.32 * size) : star_at(center, 0.5 * size);
}

/// Says in a strip what the symbols of the ends that have no door mean.
void add_end_key(Page& page, const Marks& marks, const Box& strip, const PuzzleLook& look) {
  const double size = 0.55 * strip.size.y;
  double left = strip.corner.x;
  for (const bool is_start : {true, false}) {
    if (std::ranges::count(marks, is_start, &Mark::is_start) == 0) continue;
    page.items.emplace_back(
        Fill{end_symbol(is_start, {left + size / 2, strip.center().y}, size), kBlack});
    page.items.emplace_back(Caption{
        {{left + 1.4 * size, strip.corner.y}, {strip.size.x / 3 - 1.4 * size, strip.size.y}},
        is_start ? look.start : look.finish,
        std::max(kSmallestFont, 0.45 * look.arrow),
        Align::Left,
        true});
    left += strip.size.x / 3;
  }
}

}  // namespace

Path star_at(Point center, double radius) {
  Polyline corners;
  for (int i = 0; i < 10; ++i) {
    const double angle = i * std::numbers::pi / 5;
    corners.push_back(center + Point{std::sin(angle), -std::cos(angle)} *
                                   (i % 2 == 0 ? radius : 0.45 * radius));
  }
  return Path().add_polygon(corners);
}

double add_puzzle(Page& page, const Maze& maze, const Route& route, const Box& box,
                  PuzzleLook look) {
  constexpr double kPuzzleWallsInPitch = 11;
  constexpr double kWidestRoute = 2.5;
  const FloorPlan plan(maze, look.wall_shape);
  const std::vector<Gate> gates = look.arrow > 0 ? gates_of(maze, plan) : std::vector<Gate>();
  Polylines walls = join_strokes(wall_lines(maze, plan));
  Polylines way = flatten(trace_route(maze, plan, route));
  const Box extent = bounds_of(outline_lines(maze.grid(), plan));
  look.wall = std::max(look.wall, std::min(look.boldest_wall,
                                           largest_scale(extent.size, box) / kPuzzleWallsInPitch));
  const Marks marks = end_marks(maze);
  const bool has_key = !marks.empty() && look.arrow > 0;
  Box above_key = box;
  if (has_key) take_bottom(above_key, look.arrow);
  const Box room = room_for_maze(above_key, gates, look.arrow).inset(look.wall / 2);
  const double pitch = look.pitch.value_or(largest_scale(extent.size, room));
  check_fits(extent.size * pitch, room);
  Point shift = room.center() - extent.center() * pitch;
  if (look.hangs_from_top) shift.y = room.corner.y - extent.corner.y * pitch;
  const Box placed{extent.corner * pitch + shift, extent.size * pitch};
  const double corridor = corridor_width(maze.grid().layout()) * pitch - look.wall;

  scale_and_shift(walls, pitch, shift);
  scale_and_shift(way, pitch, shift);
  // The route pokes out of the doors, where arrows stand.
  for (Polyline& line : way) {
    for (Point& point : line) {
      point = {std::clamp(point.x, placed.corner.x, placed.far_corner().x),
               std::clamp(point.y, placed.corner.y, placed.far_corner().y)};
    }
  }
  if (!way.empty()) {
    page.items.emplace_back(Stroke{path_of(way), kRouteGray,
                                   std::clamp(0.55 * corridor, kThinnestLine, kWidestRoute),
                                   LineCap::Butt});
  }
  page.items.emplace_back(Stroke{path_of(walls), kBlack, look.wall});
  PuzzleLook gate_look = look;
  if (are_side_by_side(gates, 4 * look.arrow / pitch)) gate_look.start = gate_look.finish = "";
  for (const Gate& gate : gates)
    add_gate(page, gate, gate.place * pitch + shift, placed, box, gate_look);
  for (const Mark& end : marks) {
    page.items.emplace_back(
        Fill{end_symbol(end.is_start(), plan.center(end.cell) * pitch + shift, corridor), kBlack});
  }
  if (has_key) {
    const double top = placed.far_corner().y + above_key.far_corner().y - room.far_corner().y;
    add_end_key(page, marks, {{box.corner.x, top}, {box.size.x, look.arrow}}, look);
  }
  return pitch;
}

}  // namespace mizmaze
