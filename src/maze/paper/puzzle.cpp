#include "maze/paper/puzzle.hpp"

#include <algorithm>

#include "base/errors.hpp"
#include "base/work.hpp"
#include "draw/color.hpp"
#include "figure/figure_pages.hpp"
#include "maze/paint/maze_lines.hpp"
#include "maze/paint/projection.hpp"
#include "maze/paper/notes.hpp"
#include "maze/paper/print_plan.hpp"
#include "maze/paper/signs.hpp"
#include "maze/paper/trail.hpp"
#include "maze/solids/perspective.hpp"

namespace mizmaze {
namespace {

constexpr double kGapAboveNotes = 2;
constexpr double kFinestForPencil = 1.7;

/// By how many rings the middle of a round maze must grow, to have this radius on the page.
double rings_for_hub(const Maze& maze, double hub, const Box& box, const PuzzleLook& look) {
  if (look.pitch) return std::max(0.0, hub / *look.pitch - 1);
  const double radius = std::min(box.size.x, box.size.y - std::max(look.arrow, look.picture)) / 2;
  return std::max(0.0, (hub * maze.grid().height() - radius) / std::max(radius - hub, 1.0));
}

FloorPlan plan_for(const Maze& maze, double hub_rings, const PuzzleLook& look) {
  const Grid& grid = maze.grid();
  if (hub_rings > 0) return plan_with_wide_hub(grid, hub_rings);
  const bool has_steps =
      grid.presence() != nullptr && has_rows_of_cells(grid.layout()) && grid.wrap() == Wrap::None;
  if (look.outline && has_steps && look.style != PencilStyle::Paths)
    return plan_with_smooth_outline(grid, *look.outline);
  return {maze, look.wall_shape};
}

void add_labels(Page& page, const PlacedMaze& placed, const std::vector<std::string>& labels) {
  constexpr double kLargestLabel = 24 * kPoint;
  const double room = placed.projection.room;
  const double font_size = std::min(kLargestLabel, label_size(labels, room));
  if (!labels.empty() && font_size < kSmallestFont) {
    throw bad_input(
        "the cells are too small for their letters or numbers, at {:.2g} mm\n"
        "use a smaller --size, or a larger page",
        room);
  }
  for (CellId cell = 0; cell < labels.size(); ++cell) {
    if (labels[cell].empty()) continue;
    const Box box = Box{placed.projection(placed.plan.center(cell)), {}}.inset(-room / 2);
    page.items.emplace_back(Caption{box, labels[cell], font_size});
  }
}

double height_with_gap(const SheetNotes& notes) {
  return notes.height() > 0 ? notes.height() + kGapAboveNotes : 0;
}

}  // namespace

double add_puzzle(Page& page, const Maze& maze, const Route& route, const Box& box,
                  PuzzleLook look) {
  constexpr double kPuzzleWallsInPitch = 11;
  if (!maze.bridges().empty()) look.style = PencilStyle::Paths;
  const bool has_words = look.arrow > 0;
  const bool has_hub = has_words && ends_in_hub(maze);
  const double hub_rings = has_hub ? rings_for_hub(maze, hub_radius(look), box, look) : 0;
  const FloorPlan plan = plan_for(maze, hub_rings, look);
  PlacedMaze placed{maze, plan, {}, has_hub ? 1 + hub_rings : 0};
  const EndSigns signs(placed, look);
  const SheetNotes notes(maze, signs.unsigned_ends(), look.words, /*is_picture=*/false);
  Box above_notes = box;
  if (has_words) take_bottom(above_notes, height_with_gap(notes));

  const Box extent = bounds_of(outline_lines(maze.grid(), plan));
  const double rough_pitch = largest_scale(extent.size, box);
  look.wall = std::max(look.wall, std::min(look.boldest_wall, rough_pitch / kPuzzleWallsInPitch));
  const double overhang =
      look.style == PencilStyle::Hedges ? 0.1 * rough_pitch + look.wall : look.wall / 2;
  const Box room =
      signs.room_in(above_notes).inset(overhang + (has_words ? room_for_seam_letters(maze) : 0));
  const double pitch = look.pitch.value_or(largest_scale(extent.size, room));
  check_fits(extent.size * pitch, room);
  placed.projection = {.origin = room.center() - extent.center() * pitch,
                       .pitch = pitch,
                       .room = corridor_width(maze.grid().layout()) * pitch - look.wall};
  if (look.hangs_from_top) placed.projection.origin.y = room.corner.y - extent.corner.y * pitch;
  placed.hub *= pitch;

  add_pencil_lines(page, placed, route, look);
  add_labels(page, placed, look.labels);
  for (const Mark& end : signs.unsigned_ends()) {
    const Point center = placed.projection(plan.center(end.cell));
    page.items.emplace_back(
        Fill{end_symbol(end.is_start(), center, placed.projection.room), kBlack});
  }
  if (!has_words) return pitch;
  signs.add_to(page, placed, above_notes, 2 * overhang, /*is_over_picture=*/false);
  add_seam_letters(page, placed, kBlack);
  const double spare = room.far_corner().y - placed.projection(extent.far_corner()).y;
  notes.add_to(page, {{box.corner.x, box.far_corner().y - notes.height() - spare}, box.size},
               kBlack);
  return pitch;
}

void add_painted_puzzle(Page& page, const Figure& figure, const Box& box, const PuzzleLook& look,
                        const Context& context) {
  const Maze& maze = std::get<Maze>(figure.subject());
  if (is_seen_in_perspective(maze.grid().layout(), figure.style())) {
    if (maze.grid().layout().surface == Surface::Sphere)
      throw bad_input("a sphere cannot be unfolded on a worksheet; use --surface cube or cylinder");
    Style unfolded = figure.style();
    unfolded.net = true;
    add_painted_puzzle(page, Figure(maze, std::move(unfolded)), box, look, context);
    return;
  }
  const FloorPlan plan(maze, figure.style().wall_shape);
  PlacedMaze placed{maze, plan, projection_of({figure, maze}, context)};
  const EndSigns signs(placed, look);
  const SheetNotes notes(maze, signs.unsigned_ends(), look.words, /*is_picture=*/true);
  Box above_notes = box;
  take_bottom(above_notes, height_with_gap(notes));

  const Figure sized = add_picture(
      page, figure, signs.room_in(above_notes).inset(room_for_seam_letters(maze)), context);
  const double pixel = page.picture->millimeters_a_pixel;
  const Projection in_pixels = projection_of({sized, std::get<Maze>(sized.subject())}, context);
  placed.projection = {page.picture->corner + in_pixels.origin * pixel, in_pixels.pitch * pixel,
                       in_pixels.room * pixel, in_pixels.slant};
  if (placed.projection.pitch < kFinestForPencil) {
    remark(
        context,
        "cells of {:.2g} mm are too fine for a pencil; use a smaller --size, or a larger --paper",
        placed.projection.pitch);
  }
  signs.add_to(page, placed, above_notes,
               std::max(0.0, placed.projection.pitch - placed.projection.room),
               /*is_over_picture=*/true);
  add_seam_letters(page, placed, ink_on(page));
  notes.add_to(page, {{box.corner.x, box.far_corner().y - notes.height()}, box.size}, ink_on(page));
}

}  // namespace mizmaze
