#include <algorithm>
#include <map>

#include "base/errors.hpp"
#include "base/work.hpp"
#include "figure/figure.hpp"
#include "figure/painter.hpp"
#include "figure/views.hpp"
#include "maze/formats/maze_text_writer.hpp"
#include "maze/formats/plain_lattice.hpp"
#include "maze/formats/txt.hpp"
#include "maze/paint/ways.hpp"

namespace mizmaze {
namespace {

/// By row, then by column.
using BlockMarks = std::map<std::pair<std::uint32_t, std::uint32_t>, char>;

/// An end's letter stands in its door, if it has one.
BlockMarks block_marks(const Figure& figure, const Maze& maze, const Context& context) {
  const std::uint32_t width = maze.grid().width();
  BlockMarks marks;
  const auto mark = [&](CellId cell, std::optional<unsigned> side, char letter) {
    const std::uint32_t x =
        2 * (cell % width) + 1 + (side == East ? 1 : 0) - (side == West ? 1 : 0);
    const std::uint32_t y =
        2 * (cell / width) + 1 + (side == South ? 1 : 0) - (side == North ? 1 : 0);
    marks[{y, x}] = letter;
  };
  const Route& solution = figure.style().solve ? findings_of(figure, context).solution : Route{};
  for (std::size_t i = 0; i < solution.size(); ++i) {
    mark(solution[i], std::nullopt, '+');
    if (i > 0) mark(solution[i], side_toward(maze, solution[i], solution[i - 1]), '+');
  }
  for (const Mark& spot : spot_marks({figure, maze}, context))
    mark(spot.cell, std::nullopt, spot.letter);
  for (const CellId goal : maze.ends().goals) mark(goal, door_of(maze, goal), 'E');
  if (const auto start = maze.ends().start) mark(*start, door_of(maze, *start), 'S');
  return marks;
}

/// Writes the rows of a maze's block form, each block as `text(x, y, is_wall)`.
template <typename Text>
void write_block_rows(const Figure& figure, Sink& sink, const Context& context, Text text) {
  StateRows rows = rows_of(figure.subject());
  std::string line;
  for (std::uint32_t y = 0; y < rows.size().height; ++y) {
    report(context, "writing", y, rows.size().height);
    const std::span<const std::uint8_t> walls = rows.bytes(y);
    line.clear();
    for (std::uint32_t x = 0; x < walls.size(); ++x) line += text(x, y, walls[x] != 0);
    sink.write(line += '\n');
  }
}

}  // namespace

void write_block_text(const Figure& figure, Sink& sink, const Context& context) {
  if (!views_of(figure.subject())->has_thin_walls()) {
    painter_of(figure)->write_text(sink, context);
    return;
  }
  const BlockMarks marks = block_marks(figure, plain_lattice(figure, "blocks"), context);
  auto mark = marks.begin();
  StateRows rows = rows_of(figure.subject());
  std::string line(std::size_t{rows.size().width} + 1, '\n');
  for (std::uint32_t y = 0; y < rows.size().height; ++y) {
    report(context, "writing", y, rows.size().height);
    std::ranges::transform(rows.bytes(y), line.begin(),
                           [](std::uint8_t wall) { return wall != 0 ? '#' : ' '; });
    for (; mark != marks.end() && mark->first.first == y; ++mark)
      line[mark->first.second] = mark->second;
    sink.write(line);
  }
}

void write_box_text(const Figure& figure, Sink& sink, const Context& context) {
  plain_lattice(figure, "box");
  write_box_drawing(as_maze(figure, "box"), sink, context);
}

void write_mouse_text(const Figure& figure, Sink& sink, const Context& context) {
  const Maze& maze = whole_rectangle(figure, "mouse");
  std::map<CellId, std::string_view> labels;
  for (const CellId goal : maze.ends().goals) labels[goal] = " G ";
  if (maze.ends().start && !labels.emplace(*maze.ends().start, " S ").second)
    throw bad_input("mouse cannot mark one cell as both start and goal; change --ends");
  const auto is_outer = [size = maze.grid().size()](std::uint32_t x, std::uint32_t y) {
    return x == 0 || y == 0 || x == 2 * size.width || y == 2 * size.height;
  };
  write_block_rows(figure, sink, context,
                   [&](std::uint32_t x, std::uint32_t y, bool is_wall) -> std::string_view {
                     is_wall = is_wall || is_outer(x, y);  // Simulators reject doors.
                     if (x % 2 == 0 && y % 2 == 0) return "o";
                     if (x % 2 == 0) return is_wall ? "|" : " ";
                     if (y % 2 == 0) return is_wall ? "---" : "   ";
                     const auto label = labels.find(y / 2 * maze.grid().width() + x / 2);
                     return label == labels.end() ? "   " : label->second;
                   });
}

void write_underscore_text(const Figure& figure, Sink& sink, const Context& context) {
  const BlockForm blocks(whole_rectangle(figure, "underscores"));
  const auto [width, height] = blocks.size();
  for (std::uint32_t y = 0; y < height; y += 2) {
    report(context, "writing", y, height);
    std::string line;
    for (std::uint32_t x = 0; x < width; ++x) {
      const auto is_floor_line = [&](std::uint32_t at) {
        return at < width && blocks.is_wall(at, y);
      };
      if (x % 2 == 1) {
        line += is_floor_line(x) ? '_' : ' ';
      } else if (y > 0 && blocks.is_wall(x, y - 1)) {
        line += '|';
      } else if (y == 0 && (x == 0 || x + 1 == width)) {
        line += '.';  // These show the maze's width, however many doors it has.
      } else {
        line += is_floor_line(x - 1) && is_floor_line(x + 1) ? '_' : ' ';
      }
    }
    sink.write(line += '\n');
  }
}

}  // namespace mizmaze
