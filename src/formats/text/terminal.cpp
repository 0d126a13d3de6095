#include <vector>

#include "base/work.hpp"
#include "formats/text/ansi_line.hpp"
#include "formats/text/terminal_legend.hpp"
#include "formats/text/txt.hpp"
#include "mizmaze/output.hpp"
#include "paint/color.hpp"
#include "paint/maze_colors.hpp"
#include "paint/rectangles.hpp"
#include "paint/state_picture.hpp"
#include "paint/state_rows.hpp"
#include "paint/tilesets/tilesets.hpp"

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

void show_numbers(const Figure& figure, const MazeColors& colors, const Terminal& terminal,
                  Sink& sink, const Context& context) {
  const Size size = StateRows(figure.subject()).size();
  const Field& numbers = figure.findings(context).number;
  const std::size_t columns = cell_columns(figure);
  AnsiLine line(terminal);
  std::vector<Color> row(size.width);
  for (std::uint32_t y = 0; y < size.height; ++y) {
    colors.read_blocks(y, row);
    for (std::uint32_t x = 0; x < size.width; ++x) {
      if (x % 2 == 1 && y % 2 == 1) {
        line.add(centered_number(numbers[y / 2 * (size.width / 2) + x / 2], columns), row[x],
                 text_color_on(row[x]));
      } else {
        line.add(std::string(x % 2 == 0 ? 1 : columns, ' '), row[x]);
      }
    }
    line.end(sink);
  }
}

void show_maze(const Figure& figure, const Terminal& terminal, Sink& sink, const Context& context) {
  const MazeColors colors(figure, context);
  const Style& style = figure.style();
  if (uses_tiles(style)) remark(context, kTilesNeedPicture);
  if (style.numbers) {
    show_numbers(figure, colors, terminal, sink, context);
  } else if (!colors.is_plain() || style.background || style.ink) {
    const auto read_row = [&](std::uint32_t y, std::span<Color> row) {
      colors.read_blocks(y, row);
    };
    show_squares(StateRows(figure.subject()).size(), read_row, terminal, sink, context);
  } else if (terminal.unicode) {
    write_box_drawing(figure, sink, context);
  } else {
    write_txt(figure, sink, context);
  }
  if (style.legend) show_legend(colors.keys(), terminal, sink);
}

}  // namespace

void show(const Figure& figure, const Terminal& terminal, Sink& sink, const Context& context) {
  if (std::holds_alternative<Maze>(figure.subject())) {
    show_maze(figure, terminal, sink, context);
    return;
  }
  StateRows rows(figure.subject());
  const std::vector<Color> colors = state_colors(figure);
  const auto read_row = [&](std::uint32_t y, std::span<Color> row) {
    std::ranges::transform(rows.bytes(y), row.begin(), [&](auto state) { return colors[state]; });
  };
  show_squares(rows.size(), read_row, terminal, sink, context);
}

}  // namespace mizmaze
