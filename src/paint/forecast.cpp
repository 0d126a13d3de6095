#include "paint/forecast.hpp"

#include "base/limits.hpp"
#include "grid/square_sheet.hpp"
#include "grid/tiling.hpp"
#include "paint/fitted_width.hpp"
#include "paint/hex_cells.hpp"
#include "paint/layout.hpp"
#include "paint/plan_picture.hpp"
#include "paint/snowflakes/snowflake_layout.hpp"
#include "paint/snowflakes/snowflake_picture.hpp"
#include "paint/state_rows.hpp"
#include "paint/tilesets/tilesets.hpp"

namespace mizmaze {
namespace {

PictureForecast picture_of_maze(const Forecast& maze, const Style& style) {
  const LineSizes sizes = line_sizes(maze.layout, maze.has_bridges, style);
  if (!maze.is_lattice() || maze.has_bridges) return {plan_picture_size(maze.layout, sizes), true};
  if (uses_tiles(style))
    return {tiles_picture_size(Grid(maze.layout), style), !style.tileset_image || style.legend};
  return {lay_out_blocks(maze.layout, sizes).pixels, style.numbers};
}

PictureForecast picture_by_cell(const Forecast& subject, const Style& style) {
  using Kind = Forecast::Kind;
  const GridLayout& layout = subject.layout;
  if (subject.is_maze()) return picture_of_maze(subject, style);
  if (subject.kind == Kind::HexagonalCells && can_show_hexagons(layout.size, style))
    return {hexagons_picture_size(layout.size, layout.wrap, style), true};
  const Size cells = size_of_slices(layout.size, layout.floors);
  return {lay_out_cells(cells, style).pixels, subject.kind == Kind::LabeledCells};
}

}  // namespace

std::uint64_t Forecast::cell_count() const {
  if (!is_maze()) return rows_size().area();
  return is_lattice() ? limits::checked_size(layout.size).area() : checked_table_cells(layout);
}

Size Forecast::rows_size() const {
  const auto [width, height] = layout.size;
  if (is_maze()) return {2 * width + 1, 2 * height + 1};
  const Size panels =
      kind == Kind::Snowflake ? square_sheet(layout.floors) : Size{1, layout.floors};
  return limits::checked_size(std::uint64_t{width} * panels.width,
                              std::uint64_t{height} * panels.height);
}

PictureForecast forecast_picture(const Forecast& subject, const Style& style) {
  if (subject.kind == Forecast::Kind::Snowflake) {
    const std::uint32_t radius = subject.layout.size.width / 2;
    return {
        SnowLayout(radius, square_sheet(subject.layout.floors), style, kUsualSnowPixels).pixels};
  }
  if (!style.width) return picture_by_cell(subject, style);
  Style fitted = style;
  fitted.width.reset();
  const auto across = [&](std::uint32_t cell) {
    fitted.cell = cell;
    return picture_by_cell(subject, fitted).pixels.width;
  };
  fitted.cell = fit_cell(*style.width, across).cell;
  return picture_by_cell(subject, fitted);
}

}  // namespace mizmaze
