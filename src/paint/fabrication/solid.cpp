#include "paint/fabrication/solid.hpp"

#include <algorithm>

#include "analysis/contours.hpp"
#include "base/errors.hpp"
#include "base/output_limits.hpp"
#include "paint/fabrication/blocks.hpp"
#include "paint/fabrication/maze_lines.hpp"
#include "paint/fabrication/strokes.hpp"
#include "paint/figure.hpp"
#include "paint/marks.hpp"
#include "paint/snowflakes/snowflake_layout.hpp"
#include "paint/snowflakes/snowflake_picture.hpp"
#include "paint/state_rows.hpp"

namespace mizmaze {
namespace {

/// Without a size, a thing fits the bed of most printers and lasers.
constexpr double kUsualSide = 180;
constexpr double kRim = 1.5;

Box box_of(Size cells) {
  return {{}, {1.0 * cells.width, 1.0 * cells.height}};
}

/// Outlines that were pressed against the map's side would touch there, so they are cut off
/// instead, along a line that none of their corners lies on.
Area smooth_rock(const Cave& cave, const Context& context) {
  constexpr float kWellBeyond = 8;
  constexpr double kOffTheGrid = 0.007;
  Polylines rings;
  for (const Contour& contour : rock_outlines(cave, context, kWellBeyond)) {
    Polyline& ring = rings.emplace_back();
    for (const auto& [x, y] : contour) ring.push_back({x, y});
    ring.push_back(ring.front());
  }
  return Area::inside(rings) &
         Area::covered_by({ring_of(box_of(cave.walls.size()).inset(kOffTheGrid))});
}

/// Squares that touch at a corner get a neck, since an edge that four faces share is no solid.
Area live_squares(const Subject& subject) {
  constexpr double kNeck = 0.04;
  StateRows rows(subject);
  const Size size = rows.size();
  // Between the squares lie thin strips, and a live square takes all of those round it.
  BitPlane blocks({2 * size.width + 1, 2 * size.height + 1});
  for (std::uint32_t y = 0; y < size.height; ++y) {
    const std::span<const std::uint8_t> states = rows.bytes(y);
    for (std::uint32_t x = 0; x < size.width; ++x) {
      for (std::uint32_t row = 2 * y; states[x] == 1 && row < 2 * y + 3; ++row)
        blocks.set_run(2 * x, 2 * x + 3, row);
    }
  }
  const auto place = [](std::uint32_t block, double cells) {
    return std::clamp(strip_edge(block, 1, 2 * kNeck), 0.0, cells);
  };
  return area_of_blocks(blocks, [&](std::uint32_t x, std::uint32_t y) {
    return Point{place(x, size.width), place(y, size.height)};
  });
}

Area round_walls(const Polylines& walls, const Measures& measures) {
  Polylines strokes = join_strokes(walls);
  scale_and_shift(strokes, measures.pitch, {});
  return Area::along(strokes, measures.wall);
}

Area ice(const Snowflake& flake) {
  const Style plain{.cell = 1, .ink = Color{}};
  Polylines rings;
  for (const auto& item : outlined_snowflake_scene(flake, plain).items) {
    const auto* fill = std::get_if<Fill>(&item);
    if (fill == nullptr) continue;
    for (Polyline& ring : flatten(fill->path)) rings.push_back(std::move(ring));
  }
  return Area::inside(rings);
}

Measures maze_measures(const PhysicalOptions& physical, Point extent, double bore) {
  constexpr double kUsualPitch = 10;
  constexpr double kWallsInPitch = 5;
  constexpr double kThinnestWall = 0.8;
  const auto usual_wall = [&](double pitch) {
    return std::max(kThinnestWall, bore * pitch / kWallsInPitch);
  };
  Measures measures{std::min(kUsualPitch, kUsualSide / std::max(extent.x, extent.y))};
  if (physical.cell) measures.pitch = *physical.cell * kWallsInPitch / (kWallsInPitch - 1);
  if (physical.width) measures.pitch = *physical.width / extent.x;
  measures.wall = physical.wall.value_or(usual_wall(measures.pitch));
  if (physical.cell) measures.pitch = *physical.cell + measures.wall;
  if (physical.width) measures.pitch = (*physical.width - measures.wall - 2 * kRim) / extent.x;
  if (bore * measures.pitch - measures.wall < kThinnestWall / 2) {
    throw bad_input(
        "walls of {:.2g} mm leave no room for corridors in cells of {:.2g} mm\n"
        "use a larger --width or --cell, a thinner --wall, or a smaller --size",
        measures.wall, std::max(measures.pitch, 0.0));
  }
  return measures;
}

Solid maze_solid(const Figure& figure, const Maze& maze, std::string_view purpose) {
  if (!maze.bridges().empty() || maze.grid().layout().floors > 1)
    throw bad_input("{} is flat, and cannot show bridges (--weave) or several floors", purpose);
  const FloorPlan plan(maze.grid());
  const GridKind kind = maze.grid().layout().kind;
  Polylines outline = join_strokes(outline_lines(maze.grid(), plan));
  const Measures measures =
      maze_measures(figure.style().physical, bounds_of(outline).size, bore_of(kind));
  const Polylines walls = wall_lines(maze, plan);
  scale_and_shift(outline, measures.pitch, {});
  Area plate = Area::along(outline, measures.wall + 2 * kRim).without_holes();
  if (plate.pieces().size() > 1) plate = plate.convex_hull();
  return {kind == GridKind::Square ? square_walls(walls, measures.pitch, measures.wall)
                                   : round_walls(walls, measures),
          plate, measures};
}

Solid cell_solid(const Figure& figure, std::string_view purpose, const Context& context) {
  constexpr double kLargestCell = 4;
  constexpr double kUsualFlake = 100;
  const Area in_cells = material_in_cells(figure, context);
  const Polylines rings = in_cells.rings();
  if (rings.empty())
    throw no_answer("there is nothing to make {} of: no cell is wall or alive", purpose);
  const bool is_flake = std::holds_alternative<Snowflake>(figure.subject());
  const Size cells = StateRows(figure.subject()).size();
  const Box bounds = is_flake ? bounds_of(rings) : box_of(cells);
  const PhysicalOptions& physical = figure.style().physical;
  const double longer = std::max(bounds.size.x, bounds.size.y);
  double pitch = physical.cell.value_or(is_flake ? kUsualFlake / longer
                                                 : std::min(kLargestCell, kUsualSide / longer));
  if (physical.width) pitch = (*physical.width - 2 * kRim) / bounds.size.x;
  if (pitch < 0.02)
    throw bad_input("the cells would be under 0.02 mm; use a larger --width or --cell");
  const Area material = in_cells.scaled(pitch);
  const Area ground =
      is_flake ? material.convex_hull() : Area::covered_by({ring_of({{}, bounds.size * pitch})});
  return {material, ground.grown(kRim), {pitch}};
}

}  // namespace

void check_can_outline(const Subject& subject, std::string_view purpose) {
  const auto* maze = std::get_if<Maze>(&subject);
  const auto* cave = std::get_if<Cave>(&subject);
  if (cave != nullptr && cave->depth > 1)
    throw bad_input("{} is flat; write a volume as vox", purpose);
  limits::check_outlines(
      maze != nullptr ? maze->grid().cell_count() : StateRows(subject).size().area(),
      maze != nullptr, purpose);
}

Area material_in_cells(const Figure& figure, const Context& context) {
  if (const auto* flake = std::get_if<Snowflake>(&figure.subject())) return ice(*flake);
  const auto* cave = std::get_if<Cave>(&figure.subject());
  if (cave != nullptr && figure.style().look != CaveLook::Flat) return smooth_rock(*cave, context);
  return live_squares(figure.subject());
}

Polylines route_lines(const Figure& figure, const Context& context) {
  if (!figure.style().solve) return {};
  const Route& route = findings_of(figure, context).solution;
  if (const auto* maze = std::get_if<Maze>(&figure.subject()))
    return flatten(trace_route(*maze, FloorPlan(maze->grid()), route));
  const std::uint32_t width = std::get<Cave>(figure.subject()).walls.width();
  const auto center = [&](CellId cell) {
    const std::uint32_t row = cell / width;
    return Point{cell % width + 0.5, row + 0.5};
  };
  Polylines steps;
  for (std::size_t i = 1; i < route.size(); ++i) {
    const bool crosses_seam = distance(center(route[i - 1]), center(route[i])) > 1;
    if (!crosses_seam) steps.push_back({center(route[i - 1]), center(route[i])});
  }
  return join_strokes(steps);
}

Solid make_solid(const Figure& figure, std::string_view purpose, const Context& context) {
  check_can_outline(figure.subject(), purpose);
  const auto* maze = std::get_if<Maze>(&figure.subject());
  Solid solid =
      maze != nullptr ? maze_solid(figure, *maze, purpose) : cell_solid(figure, purpose, context);
  solid.route = route_lines(figure, context);
  scale_and_shift(solid.route, solid.measures.pitch, {});
  return solid;
}

}  // namespace mizmaze
