#include "formats/text/txt.hpp"

#include <algorithm>
#include <array>

#include "base/work.hpp"
#include "formats/text/sketch.hpp"
#include "paint/caves/level_marks.hpp"
#include "paint/figure.hpp"
#include "paint/square_floor.hpp"
#include "paint/state_rows.hpp"
#include "paint/ways.hpp"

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

void write_floor(const Figure& figure, const SquareFloor& blocks, const CellMarks& marks,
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

void write_maze(const Figure& figure, const LineCharacters& characters, Sink& sink,
                const Context& context) {
  const Maze& maze = std::get<Maze>(figure.subject());
  if (maze.grid().layout().kind != GridKind::Square) {
    write_sketch(figure, sink, context);
    return;
  }
  const CellMarks marks(figure, context);
  for_each_floor(figure, sink, [&](std::uint32_t floor) {
    write_floor(figure, SquareFloor(maze, floor), marks, characters, sink, context);
  });
}

void write_states(const Figure& figure, Sink& sink, const Context& context) {
  constexpr std::string_view kCharacters = ".#+";
  StateRows rows(figure.subject());
  const auto marks = level_marks(figure, context);
  auto mark = marks.begin();
  const auto* cave = std::get_if<Cave>(&figure.subject());
  const std::uint32_t slice_rows = rows.size().height / (cave != nullptr ? cave->depth : 1);
  std::string line(std::size_t{rows.size().width} + 1, '\n');
  for (std::uint32_t y = 0; y < rows.size().height; ++y) {
    report(context, "writing", y, rows.size().height);
    std::ranges::transform(rows.bytes(y), line.begin(), [&](std::uint8_t state) {
      return kCharacters[std::min<std::size_t>(state, 2)];
    });
    for (; mark != marks.end() && mark->first / rows.size().width == y; ++mark) {
      line[mark->first % rows.size().width] = mark->second.letter;
    }
    if (y > 0 && y % slice_rows == 0) sink.write("\n");
    sink.write(line);
  }
}

}  // namespace

void for_each_floor(const Figure& figure, Sink& sink,
                    const std::function<void(std::uint32_t)>& write) {
  const std::uint32_t floors = std::get<Maze>(figure.subject()).grid().layout().floors;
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

std::size_t cell_columns(const Figure& figure) {
  constexpr std::size_t kUsual = 3;
  if (!figure.style().numbers) return kUsual;
  const std::uint64_t cells = std::get<Maze>(figure.subject()).grid().cell_count();
  return std::max(kUsual, std::to_string(cells).size());
}

std::string centered_number(std::int32_t number, std::size_t columns) {
  const std::string digits = std::to_string(number);
  const std::size_t spare = columns - std::min(columns, digits.size());
  return std::string((spare + 1) / 2, ' ') + digits + std::string(spare / 2, ' ');
}

void write_txt(const Figure& figure, Sink& sink, const Context& context) {
  if (std::holds_alternative<Maze>(figure.subject())) {
    write_maze(figure, kAscii, sink, context);
  } else {
    write_states(figure, sink, context);
  }
}

void write_box_drawing(const Figure& figure, Sink& sink, const Context& context) {
  write_maze(figure, kBoxDrawing, sink, context);
}

}  // namespace mizmaze
