#include "paint/print/figure_pages.hpp"

#include <algorithm>

#include "base/errors.hpp"
#include "mizmaze/solve.hpp"
#include "mizmaze/statistics.hpp"
#include "paint/color.hpp"
#include "paint/floor_plan.hpp"
#include "paint/paint.hpp"
#include "paint/print/puzzle.hpp"
#include "paint/print/true_size.hpp"
#include "paint/style_rules.hpp"
#include "paint/tilesets/tilesets.hpp"

namespace mizmaze {
namespace {

constexpr double kTitleHeight = 16;

Paper paper_for(const Figure& figure, const Context& context) {
  const Size size = paint_scene(figure, context).size;
  return turned_paper(figure.style().physical, {1.0 * size.width, 1.0 * size.height});
}

Color ink_on(const Page& page) {
  return page.ground && is_dark(over(*page.ground, kWhite)) ? kWhite : kBlack;
}

void add_title(Page& page, Box& room, const std::string& title) {
  if (title.empty()) return;
  page.items.emplace_back(
      Caption{take_top(room, kTitleHeight), title, 22 * kPoint, Align::Center, true, ink_on(page)});
  take_top(room, 3);
}

void add_picture(Page& page, const Figure& figure, const Box& room, const Context& context) {
  const auto [sized, pixel] = at_true_size(figure, room, std::nullopt, context);
  Scene scene = paint_scene(sized, context);
  const Point pixels{1.0 * scene.size.width, 1.0 * scene.size.height};
  // A legend does not grow in step with its picture.
  const double scale = std::min(pixel, largest_scale(pixels, room));
  // A ground that is not opaque must not be laid twice.
  if (scene.background == page.ground) scene.background = kTransparent;
  page.picture = {std::move(scene), room.center() - pixels * (scale / 2), scale};
}

bool is_for_a_pencil(const Maze& maze, const Style& style) {
  return !has_coloring(style) && !uses_tiles(style) && !style.numbers && !style.ink &&
         !style.background && !style.physical.width && maze.bridges().empty() &&
         maze.grid().layout().floors == 1;
}

void add_pencil_maze(Page& page, const Maze& maze, const Route& route,
                     const PhysicalOptions& physical, const Box& room) {
  PuzzleLook look{.wall = physical.wall.value_or(physical.cell ? 2 * kThinnestLine : kThinnestLine),
                  .boldest_wall = physical.wall || physical.cell ? 0 : 3 * kPoint,
                  .arrow = std::min(9.0, room.size.y / 12),
                  .start = physical.words.start,
                  .finish = physical.words.finish};
  if (physical.cell) look.pitch = *physical.cell + look.wall;
  const double pitch = add_puzzle(page, maze, route, room, look);
  if (bore_of(maze.grid().layout().kind) * pitch < look.wall + 2 * kThinnestLine)
    throw too_dense_to_print(pitch, look.wall);
}

Page worksheet_page(const Figure& figure, Paper paper, bool is_solved, const Context& context) {
  const Maze& maze = std::get<Maze>(figure.subject());
  Style style = figure.style();
  style.solve = is_solved;
  const WorksheetWords& words = figure.style().physical.words;
  Page page{.paper = paper, .ground = style.background};
  Box room = printable_box(paper, style.physical.margin);
  if (std::min(room.size.x, room.size.y) < 70)
    throw bad_input("--worksheet needs a larger --paper, or a smaller --margin");
  // Both pages keep the strip, so that the two mazes match against the light.
  const Box strip = take_top(room, kBlanksHeight);
  if (is_solved) {
    page.items.emplace_back(Caption{{strip.corner, {strip.size.x, 9}},
                                    words.solution,
                                    11 * kPoint,
                                    Align::Left,
                                    true,
                                    ink_on(page)});
  } else {
    add_blanks(page, strip, words.name, words.date, ink_on(page));
  }
  add_title(page, room, style.physical.title);
  if (is_for_a_pencil(maze, style)) {
    add_pencil_maze(page, maze, is_solved ? solve(maze, context) : Route{}, style.physical, room);
  } else {
    add_picture(page, Figure(maze, std::move(style)), room, context);
  }
  return page;
}

}  // namespace

std::vector<Page> paint_pages(const Figure& figure, const Context& context) {
  const PhysicalOptions& physical = figure.style().physical;
  const Paper paper = paper_for(figure, context);
  if (physical.worksheet)
    return {worksheet_page(figure, paper, false, context),
            worksheet_page(figure, paper, true, context)};
  Page page{.paper = paper, .ground = figure.style().background};
  Box room = printable_box(paper, physical.margin);
  add_title(page, room, physical.title);
  if (room.size.y <= 0) throw bad_input("--title leaves no room on this --paper");
  add_picture(page, figure, room, context);
  return {std::move(page)};
}

}  // namespace mizmaze
