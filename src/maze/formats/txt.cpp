#include "maze/formats/txt.hpp"

#include <algorithm>
#include <array>

#include "base/work.hpp"
#include "figure/figure.hpp"
#include "figure/views.hpp"
#include "maze/formats/sketch.hpp"
#include "maze/paint/square_floor.hpp"
#include "maze/paint/ways.hpp"

namespace mizmaze {
namespace {

struct LineCharacters {
  std::string_view horizontal;
  std::string_view vertical;
  /// By the walls that meet there: north 1, east 2, south 4, west 8.
  std::array<std::string_view, 16> posts;
};

constexpr LineCharacters kAscii{
    "-", "|", {"+", "+", "+", "+", "+", "+", "+", "+", "+", "+", "+", "+", "+", "+", "+", "+"}};
constexpr LineCharacters kBoxDrawing{
    "─", "│", {"·", "╵", "╶", "└", "╷", "│", "┌", "├", "╴", "┘", "─", "┴", "┐", "┤", "┬", "┼"}};

unsigned walls_at_post(const SquareFloor& blocks, std::uint32_t x, std::uint32_t y) {
  const bool north = y > 0 && blocks.is_wall(x, y - 1);
  const bool east = x + 1 < blocks.size().width && blocks.is_wall(x + 1, y);
  const bool south = y + 1 < blocks.size().height && blocks.is_wall(x, y + 1);
  const bool west = x > 0 && blocks.is_wall(x - 1, y);
  return (north ? 1 : 0) | (east ? 2 : 0) | (south ? 4 : 0) | (west ? 8 : 0);
}

void write_floor(MazeFigure figure, const SquareFloor& blocks, const CellMarks& marks,
                 const LineCharacters& characters, Sink& sink, const Context& context) {
  const std::size_t columns = cell_columns(figure);
  const std::string gap(columns, ' ');
  std::string wall;
  for (std::size_t i = 0; i < columns; ++i) wall += characters.horizontal;
  const auto inside = [&](CellId cell) {
    if (!figure.style().numbers) return marks.letters(cell);
    return centered_number(findings_of(figure, context).number[cell], columns);
  };

  std::string line;
  for (std::uint32_t y = 0; y < blocks.size().height; ++y) {
    report(context, "writing", y, blocks.size().height);
    line.clear();
    for (std::uint32_t x = 0; x < blocks.size().width; ++x) {
      if (blocks.is_outside(x, y)) {
        line += x % 2 == 0 ? " " : gap;
      } else if (blocks.bridge_beside(x, y) != nullptr) {
        line += rail_text(x % 2 == 0, columns, &characters == &kBoxDrawing);
      } else if (y % 2 == 0 && x % 2 == 0) {
        line += characters.posts.at(walls_at_post(blocks, x, y));
      } else if (y % 2 == 0) {
        line += blocks.is_wall(x, y) ? wall : gap;
      } else if (x % 2 == 0) {
        line += blocks.is_wall(x, y) ? characters.vertical : " ";
      } else {
        line += inside(blocks.cell_at(x, y));
      }
    }
    line += '\n';
    sink.write(line);
  }
}

void write_maze(MazeFigure figure, const LineCharacters& characters, Sink& sink,
                const Context& context) {
  const Maze& maze = figure.subject();
  if (maze.grid().layout().kind != GridKind::Square) {
    write_sketch(figure, sink, context);
    return;
  }
  const CellMarks marks(figure, context);
  for_each_floor(figure, sink, [&](std::uint32_t floor) {
    write_floor(figure, SquareFloor(maze, floor), marks, characters, sink, context);
  });
}

}  // namespace

void for_each_floor(MazeFigure figure, Sink& sink,
                    const std::function<void(std::uint32_t)>& write) {
  const std::uint32_t floors = figure.subject().grid().layout().floors;
  for (std::uint32_t floor = 0; floor < floors; ++floor) {
    if (floor > 0) sink.write("\n");
    if (floors > 1) sink.write("Floor " + std::to_string(floor + 1) + "\n");
    write(floor);
  }
}

std::string rail_text(bool is_upright, std::size_t columns, bool unicode) {
  if (is_upright) return unicode ? "║" : ":";
  std::string text;
  for (std::size_t i = 0; i < columns; ++i) text += unicode ? "═" : "=";
  return text;
}

std::size_t cell_columns(MazeFigure figure) {
  constexpr std::size_t kUsual = 3;
  if (!figure.style().numbers) return kUsual;
  const std::uint64_t cells = figure.subject().grid().cell_count();
  return std::max(kUsual, std::to_string(cells).size());
}

std::string centered_number(std::int32_t number, std::size_t columns) {
  const std::string digits = std::to_string(number);
  const std::size_t spare = columns - std::min(columns, digits.size());
  return std::string((spare + 1) / 2, ' ') + digits + std::string(spare / 2, ' ');
}

void write_maze_text(MazeFigure figure, Sink& sink, const Context& context) {
  write_maze(figure, kAscii, sink, context);
}

void write_box_drawing(MazeFigure figure, Sink& sink, const Context& context) {
  write_maze(figure, kBoxDrawing, sink, context);
}

}  // namespace mizmaze
