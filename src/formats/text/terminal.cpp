#include <algorithm>
#include <vector>

#include "base/work.hpp"
#include "formats/picture/cairo_scene.hpp"
#include "formats/text/ansi_line.hpp"
#include "formats/text/terminal_legend.hpp"
#include "formats/text/txt.hpp"
#include "grid/grid.hpp"
#include "mizmaze/output.hpp"
#include "paint/caves/cave_colors.hpp"
#include "paint/caves/level_marks.hpp"
#include "paint/color.hpp"
#include "paint/figure.hpp"
#include "paint/maze_colors.hpp"
#include "paint/paint.hpp"
#include "paint/rectangles.hpp"
#include "paint/snowflakes/snowflake_picture.hpp"
#include "paint/state_picture.hpp"
#include "paint/state_rows.hpp"

namespace mizmaze {
namespace {

/// A character is twice as high as it is wide, so a square is two columns or half a line.
void show_squares(Size size, const ColorRows& read_row, const Terminal& terminal, Sink& sink,
                  const Context& context) {
  const bool fits_wide = 2 * std::uint64_t{size.width} <= terminal.columns;
  const bool halves = !fits_wide && terminal.unicode;
  AnsiLine line(terminal);
  std::vector<Color> upper(size.width);
  std::vector<Color> lower(size.width);
  for (std::uint32_t y = 0; y < size.height; y += halves ? 2 : 1) {
    report(context, "writing", y, size.height);
    read_row(y, upper);
    std::ranges::fill(lower, kTransparent);
    if (halves && y + 1 < size.height) read_row(y + 1, lower);
    for (std::uint32_t x = 0; x < size.width; ++x) {
      if (!halves || upper[x] == lower[x]) {
        line.add(fits_wide ? "  " : " ", upper[x]);
      } else if (upper[x].alpha == 0) {
        line.add("▄", upper[x], lower[x]);
      } else {
        line.add("▀", lower[x], upper[x]);
      }
    }
    line.end(sink);
  }
}

void show_snowflake(const Snowflake& flake, Style style, const Terminal& terminal, Sink& sink,
                    const Context& context) {
  constexpr std::uint32_t kWidestFlake = 96;
  style.cell.reset();
  const std::uint32_t width = std::min(terminal.columns, kWidestFlake * flake.sheet().width);
  const Image image = shade_snowflake(flake, style, terminal.unicode ? width : width / 2, context);
  const auto read_row = [&](std::size_t y, std::span<Color> row) {
    std::copy_n(&image.pixels[y * row.size()], row.size(), row.begin());
  };
  show_squares(image.size, read_row, terminal, sink, context);
}

/// Blocks with room for text: numbers, or the letters of marks.
void show_lettered(const Figure& figure, const MazeColors& colors, const Terminal& terminal,
                   Sink& sink, const Context& context) {
  const SquareFloor& floor = colors.floor();
  const Field& numbers = findings_of(figure, context).number;
  const std::size_t columns = cell_columns(figure);
  const Grid& grid = std::get<Maze>(figure.subject()).grid();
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

void show_square_cells(const Figure& figure, MazeColors& colors, const Terminal& terminal,
                       Sink& sink, const Context& context) {
  const Maze& maze = std::get<Maze>(figure.subject());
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
void show_picture(const Figure& figure, const Terminal& terminal, Sink& sink,
                  const Context& context) {
  const double width = own_tiling(std::get<Maze>(figure.subject()).grid()).extent.x;
  const auto pitch =
      static_cast<std::uint32_t>(std::clamp((terminal.columns - 1) / (width + 1), 4.0, 8.0));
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

void show_maze(const Figure& figure, const Terminal& terminal, Sink& sink, const Context& context) {
  MazeColors colors(figure, context);
  const Style& style = figure.style();
  const GridLayout& layout = std::get<Maze>(figure.subject()).grid().layout();
  const bool has_colors =
      !colors.is_plain() || has_wash(figure) || style.background || style.ink || style.solve;
  if (layout.kind == GridKind::Square && has_colors) {
    show_square_cells(figure, colors, terminal, sink, context);
  } else if (!style.numbers && (has_coloring(style) || has_wash(figure) ||
                                (layout.kind == GridKind::Polar && layout.floors == 1))) {
    show_picture(figure, terminal, sink, context);
  } else if (terminal.unicode) {
    write_box_drawing(figure, sink, context);
  } else {
    write_txt(figure, sink, context);
  }
  if (style.legend) show_legend(colors.keys(), terminal, sink);
}

void show_cave(const Figure& figure, const Cave& cave, const Terminal& terminal, Sink& sink,
               const Context& context) {
  const CaveColors colors(figure, context);
  const auto marks = level_marks(figure, context);
  auto mark = marks.begin();
  const auto read_row = [&](std::uint32_t y, std::span<Color> row) {
    colors.read_cells(y, row);
    for (; mark != marks.end() && mark->first / row.size() == y; ++mark) {
      row[mark->first % row.size()] = mark->second.color;
    }
  };
  show_squares(cave.walls.size(), read_row, terminal, sink, context);
  if (figure.style().legend) show_legend(colors.keys(), terminal, sink);
}

}  // namespace

void show(const Figure& figure, const Terminal& terminal, Sink& sink, const Context& context) {
  if (std::holds_alternative<Maze>(figure.subject())) {
    show_maze(figure, terminal, sink, context);
    return;
  }
  if (const auto* cave = std::get_if<Cave>(&figure.subject());
      cave != nullptr && cave->depth == 1) {
    show_cave(figure, *cave, terminal, sink, context);
    return;
  }
  if (const auto* flake = std::get_if<Snowflake>(&figure.subject())) {
    show_snowflake(*flake, figure.style(), terminal, sink, context);
    return;
  }
  StateRows rows = StateRows::for_picture(figure.subject());
  const std::vector<Color> colors = state_colors(figure);
  const auto read_row = [&](std::uint32_t y, std::span<Color> row) {
    std::ranges::transform(rows.bytes(y), row.begin(), [&](auto state) { return colors[state]; });
  };
  show_squares(rows.size(), read_row, terminal, sink, context);
}

}  // namespace mizmaze
