#include <algorithm>
#include <vector>

#include "base/work.hpp"
#include "draw/color.hpp"
#include "draw/rectangles.hpp"
#include "draw/terminal/ansi_line.hpp"
#include "draw/terminal/terminal_legend.hpp"
#include "draw/terminal/terminal_squares.hpp"
#include "figure/figure.hpp"
#include "formats/picture/cairo_scene.hpp"
#include "grid/grid.hpp"
#include "maze/formats/txt.hpp"
#include "maze/paint/maze_colors.hpp"
#include "maze/paint/maze_painter.hpp"
#include "mizmaze/output.hpp"

namespace mizmaze {
namespace {

/// Blocks with room for text: numbers, or the letters of marks.
void show_lettered(MazeFigure figure, const MazeColors& colors, const Terminal& terminal,
                   Sink& sink, const Context& context) {
  const SquareFloor& floor = colors.floor();
  const Field& numbers = findings_of(figure, context).number;
  const std::size_t columns = cell_columns(figure);
  const Grid& grid = figure.subject().grid();
  AnsiLine line(terminal);
  for (std::uint32_t y = 0; y < floor.size().height; ++y) {
    report(context, "writing", y, floor.size().height);
    for (std::uint32_t x = 0; x < floor.size().width; ++x) {
      const Color color = colors.marked_block(x, y);
      if (const Bridge* bridge = floor.bridge_beside(x, y)) {
        const auto [a, b] = tunnel_ends(grid, *bridge);
        const Color tunnel = colors.passage(a, b);
        line.add(rail_text(x % 2 == 0, columns, terminal.unicode), tunnel, text_color_on(tunnel));
      } else if (x % 2 == 1 && y % 2 == 1 && !floor.is_outside(x, y)) {
        const CellId cell = floor.cell_at(x, y);
        line.add(numbers.empty() ? colors.marks().letters(cell)
                                 : centered_number(numbers[cell], columns),
                 color, text_color_on(color));
      } else {
        line.add(std::string(x % 2 == 0 ? 1 : columns, ' '), color);
      }
    }
    line.end(sink);
  }
}

void show_square_cells(MazeFigure figure, MazeColors& colors, const Terminal& terminal, Sink& sink,
                       const Context& context) {
  const Maze& maze = figure.subject();
  const bool has_room_for_ends =
      !end_marks(maze).empty() && 4 * maze.grid().width() < terminal.columns;
  if (figure.style().numbers || !has_block_form(maze) || has_room_for_ends) {
    for_each_floor(figure, sink, [&](std::uint32_t floor) {
      colors.go_to_floor(floor);
      show_lettered(figure, colors, terminal, sink, context);
    });
    return;
  }
  const auto read_row = [&](std::uint32_t y, std::span<Color> row) {
    for (std::uint32_t x = 0; x < row.size(); ++x) row[x] = colors.marked_block(x, y);
  };
  show_squares(colors.floor().size(), read_row, terminal, sink, context);
}

/// The picture, as coarse as the terminal needs it, or as the corridors can bear.
void show_picture(MazeFigure figure, const Terminal& terminal, Sink& sink, const Context& context) {
  const double width = own_tiling(figure.subject().grid()).extent.x;
  const double finer = 1 << figure.subject().grid().layout().splits;
  const auto pitch = static_cast<std::uint32_t>(
      std::clamp((terminal.columns - 1) / (width + 1), 4 * finer, 8 * finer));
  const Raster raster = rasterize(paint_lines(figure, {pitch - 1, 1}, context));
  const std::size_t channels = raster.format == PixelFormat::Rgba ? 4 : 3;
  std::vector<std::uint8_t> bytes(raster.row_bytes());
  const auto read_row = [&](std::uint32_t y, std::span<Color> row) {
    raster.draw_rows(y, bytes);
    for (std::size_t x = 0; x < row.size(); ++x) {
      const std::uint8_t* pixel = &bytes[x * channels];
      const bool is_clear = channels == 4 && pixel[3] < 128;
      row[x] = is_clear ? kTransparent : Color{pixel[0], pixel[1], pixel[2]};
    }
  };
  show_squares(raster.size, read_row, terminal, sink, context);
}

}  // namespace

void show_maze(MazeFigure figure, const Terminal& terminal, Sink& sink, const Context& context) {
  MazeColors colors(figure, context);
  const Style& style = figure.style();
  const GridLayout& layout = figure.subject().grid().layout();
  const bool has_colors =
      !colors.is_plain() || has_wash(figure) || style.background || style.ink || style.solve;
  if (layout.kind == GridKind::Square && has_colors) {
    show_square_cells(figure, colors, terminal, sink, context);
  } else if (!style.numbers && (has_coloring(style) || has_wash(figure) ||
                                (!has_rows_of_cells(layout) && layout.floors == 1))) {
    show_picture(figure, terminal, sink, context);
  } else if (terminal.unicode) {
    write_box_drawing(figure, sink, context);
  } else {
    write_maze_text(figure, sink, context);
  }
  if (style.legend) show_legend(colors.keys(), terminal, sink);
}

}  // namespace mizmaze
