#include "maze/paint/marks.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "draw/color.hpp"
#include "draw/style_rules.hpp"
#include "figure/figure.hpp"
#include "maze/paint/floor_plan.hpp"
#include "maze/paint/ways.hpp"
#include "maze/tilesets/tilesets.hpp"

namespace mizmaze {
namespace {

constexpr Color kRed = rgb(0xe5322d);
constexpr Color kEdge = rgb(0x15131f);

void add_solution(Scene& scene, Path path, const Style& style, const Projection& projection) {
  path.transform(projection);
  const double room = std::min(projection.room, 0.85 * projection.pitch);
  if (style.bold_solution) {
    scene.items.emplace_back(
        Stroke{std::move(path), solution_color(style), std::max(1.0, 0.92 * room)});
    return;
  }
  if (!has_coloring(style) && !uses_tiles(style)) {
    scene.items.emplace_back(Stroke{std::move(path), kRed, std::max(1.0, 0.36 * room)});
    return;
  }
  // No one color shows on every ground, so the line has an edge.
  const bool is_white = has_coloring(style);
  scene.items.emplace_back(Stroke{path, is_white ? kEdge : kWhite, std::max(2.0, 0.48 * room)});
  scene.items.emplace_back(
      Stroke{std::move(path), is_white ? kWhite : kRed, std::max(1.0, 0.28 * room)});
}

/// Arrowheads, side by side or one over the other. Those that lead up are solid.
void add_stairs(Scene& scene, const Maze& maze, const FloorPlan& plan,
                const Projection& projection) {
  Path ups;
  Path downs;
  for (CellId cell = 0; cell < maze.grid().cell_count(); ++cell) {
    const auto [up, down] = stairs_at(maze, cell);
    const double size = projection.room * (up && down ? 0.21 : 0.26);
    const auto add = [&, both = up && down](Path& path, double sign) {
      const Point base =
          projection(plan.center(cell)) + Point{0, sign * size * (both ? 0.3 : -0.6)};
      path.add_polygon(std::array{base - Point{size, 0}, base + Point{size, 0},
                                  base + Point{0, sign * 1.5 * size}});
    };
    if (up) add(ups, -1);
    if (down) add(downs, 1);
  }
  const double line = 0.06 * projection.room;
  const auto draw = [&](const Path& path, Color inside, Color edge) {
    if (path.empty()) return;
    scene.items.emplace_back(Stroke{path, edge, 2 * line});
    scene.items.emplace_back(Fill{path, inside});
  };
  draw(ups, kEdge, kWhite);
  draw(downs, kWhite, kEdge);
}

void add_spots(Scene& scene, const Marks& spots, const FloorPlan& plan,
               const Projection& projection) {
  if (spots.empty()) return;
  Path dots;
  for (const Mark& spot : spots) {
    const Point center = projection(plan.center(spot.cell));
    dots.add_line(center, center);
  }
  scene.items.emplace_back(Stroke{dots, kEdge, 0.66 * projection.room});
  scene.items.emplace_back(Stroke{std::move(dots), spots.front().color, 0.52 * projection.room});
}

void add_end(Scene& scene, const Mark& end, Point center, double room) {
  constexpr double kLeastLegible = 12;
  const double radius = 0.46 * room;
  const bool is_lettered = room >= kLeastLegible;
  if (is_lettered) scene.items.emplace_back(Fill{Path().add_circle(center, radius), kWhite});
  scene.items.emplace_back(Fill{Path().add_circle(center, 0.88 * radius), end.color});
  if (is_lettered) scene.items.emplace_back(Label{center, 1.25 * radius, {end.letter}, kWhite});
}

}  // namespace

Path trace_route(const Maze& maze, const FloorPlan& plan, const Route& route) {
  constexpr double kPastDoor = 0.3;
  Path path;
  const auto go_to = [&](Point point) {
    const Point gap = path.empty() ? Point{1, 1} : point - path.points().back();
    if (std::hypot(gap.x, gap.y) > 1e-6) path.move_to(point);
  };
  for (std::size_t i = 0; i < route.size(); ++i) {
    const CellId cell = route[i];
    const bool is_first = i == 0;
    const bool is_last = i + 1 == route.size();
    const auto in = is_first ? door_of(maze, cell) : side_toward(maze, cell, route[i - 1]);
    const auto out = is_last ? door_of(maze, cell) : side_toward(maze, cell, route[i + 1]);
    if (is_first && in) path.add_line(plan.gate(cell, *in, kPastDoor), plan.gate(cell, *in));
    go_to(in ? plan.gate(cell, *in) : plan.center(cell));
    plan.trace_crossing(path, cell, in, out);
    if (is_last && out) path.line_to(plan.gate(cell, *out, kPastDoor));
  }
  return path;
}

Color solution_color(const Style& style) {
  if (!has_coloring(style)) return kRed;
  return is_dark(plain_colors(style).background) ? kWhite : kBlack;
}

void add_marks(Scene& scene, MazeFigure figure, const Projection& projection,
               const Context& context) {
  if (has_marks(figure))
    add_marks(scene, figure, FloorPlan(figure.subject().grid()), projection, context);
}

void add_marks(Scene& scene, MazeFigure figure, const FloorPlan& plan, const Projection& projection,
               const Context& context) {
  const Maze& maze = figure.subject();
  const bool has_floors = maze.grid().layout().floors > 1;
  if (!has_marks(figure) && !has_floors) return;
  const Style& style = figure.style();
  // The line runs off the edge at doors and seams, where a legend may come to lie.
  if (style.legend) scene.items.emplace_back(Clip{scene.size});
  if (style.solve) {
    add_solution(scene, trace_route(maze, plan, findings_of(figure, context).solution), style,
                 projection);
  }
  add_spots(scene, spot_marks(figure, context), plan, projection);
  if (has_floors) add_stairs(scene, maze, plan, projection);
  for (const Mark& end : end_marks(maze)) {
    // Stairs in the same cell must stay in sight.
    const auto [up, down] = stairs_at(maze, end.cell);
    const double aside = up || down ? 0.34 * projection.room : 0;
    add_end(scene, end, projection(plan.center(end.cell)) + Point{aside, -aside},
            projection.room - aside);
  }
  if (style.legend) scene.items.emplace_back(Clip{});
}

}  // namespace mizmaze
