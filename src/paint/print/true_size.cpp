#include "paint/print/true_size.hpp"

#include <algorithm>

#include "base/errors.hpp"
#include "paint/figure.hpp"
#include "paint/floor_plan.hpp"
#include "paint/paint.hpp"
#include "paint/state_rows.hpp"
#include "paint/style_rules.hpp"
#include "paint/tilesets/tilesets.hpp"

namespace mizmaze {
namespace {

/// Shapes are laid out in whole pixels, so these are small enough to measure lines by.
constexpr double kVectorPixel = 0.01;
/// For a maze of which only the walls are given.
constexpr double kWallsInPitch = 8;

Point size_of(const Scene& scene) {
  return {1.0 * scene.size.width, 1.0 * scene.size.height};
}

std::uint32_t pixels_in(double length, double pixel) {
  return static_cast<std::uint32_t>(std::clamp(length / pixel + 1e-6, 1.0, 1e6));
}

/// A maze's picture is so many pitches and one wall, across and down.
TrueSize sized_maze(const Figure& figure, Point usual_size, const std::optional<Box>& room,
                    double pixel, const Context& context) {
  const Maze& maze = std::get<Maze>(figure.subject());
  const PhysicalOptions& physical = figure.style().physical;
  const LineSizes usual = line_sizes(maze, figure.style());
  const Point pitches =
      (usual_size - Point{1.0 * usual.wall, 1.0 * usual.wall}) * (1 / usual.pitch());
  const auto pitch_with = [&](double wall) {
    if (physical.cell) return *physical.cell + wall;
    if (physical.width) return (*physical.width - wall) / pitches.x;
    return room ? largest_scale(pitches, room->inset(wall / 2 + pixel)) : kWallsInPitch * wall;
  };
  const bool is_plain = !has_coloring(figure.style());
  const double usual_wall =
      pitch_with(0) * usual.wall / (physical.cell ? usual.cell : usual.pitch());
  const double wall =
      physical.wall.value_or(std::max(usual_wall, is_plain ? kThinnestLine + pixel : 0));
  const double pitch = pitch_with(wall);
  if (bore_of(maze.grid().layout().kind) * pitch <
      (is_plain && !physical.cell ? 2 : 1) * wall + pixel)
    throw too_dense_to_print(pitch, wall);
  Style style = figure.style();
  style.width.reset();
  style.wall = pixels_in(wall + pixel / 2, pixel);
  style.cell = pixels_in(pitch - *style.wall * pixel + (physical.cell ? pixel / 2 : 0), pixel);
  return {figure_with_findings(maze, std::move(style), findings_of(figure, context)), pixel};
}

double columns_of(const Subject& subject) {
  const auto* maze = std::get_if<Maze>(&subject);
  return maze != nullptr ? maze->grid().width() : StateRows::for_picture(subject).size().width;
}

}  // namespace

Error too_dense_to_print(double pitch, double wall) {
  return bad_input(
      "the maze is too dense for its page: cells of {:.2g} mm leave no room between lines of "
      "{:.2g} pt\n"
      "use a smaller --size or a larger --paper",
      std::max(pitch, 0.0), wall / kPoint);
}

TrueSize at_true_size(const Figure& figure, const std::optional<Box>& room,
                      std::optional<double> finest, const Context& context) {
  const PhysicalOptions& physical = figure.style().physical;
  const Point usual_size = size_of(paint_scene(figure, context));
  const bool has_lines =
      std::holds_alternative<Maze>(figure.subject()) && !uses_tiles(figure.style());
  if (physical.wall && !has_lines)
    throw bad_input("--wall takes a length only for a maze in plain lines, or for a pen");
  if (has_lines) {
    TrueSize sized = sized_maze(figure, usual_size, room, finest.value_or(kVectorPixel), context);
    if (room && (physical.cell || physical.width))
      check_fits(size_of(paint_scene(sized.figure, context)) * sized.millimeters_a_pixel, *room);
    return sized;
  }
  const double columns = columns_of(figure.subject());
  double scale = room ? largest_scale(usual_size, *room) : 0;
  if (physical.cell) scale = *physical.cell * columns / usual_size.x;
  if (physical.width) scale = *physical.width / usual_size.x;
  if (room) check_fits(usual_size * scale, *room);
  if (!finest || scale <= *finest || figure.style().plot) return {figure, scale};
  Style style = figure.style();
  style.width.reset();
  style.cell = pixels_in(usual_size.x * scale / columns, *finest) + 1;
  const Figure finer =
      figure_with_findings(figure.subject(), std::move(style), findings_of(figure, context));
  return {finer, usual_size.x * scale / paint_scene(finer, context).size.width};
}

TrueSize at_true_size(const Figure& figure, std::optional<double> finest, const Context& context) {
  const PhysicalOptions& physical = figure.style().physical;
  std::optional<Box> room;
  if (physical.paper)
    room = printable_box(turned_paper(physical, size_of(paint_scene(figure, context))),
                         physical.margin);
  return at_true_size(figure, room, finest, context);
}

}  // namespace mizmaze
