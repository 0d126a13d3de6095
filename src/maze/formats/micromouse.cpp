#include "maze/formats/micromouse.hpp"

#include <algorithm>
#include <vector>

#include "base/limits.hpp"
#include "base/text.hpp"
#include "base/work.hpp"
#include "formats/printer.hpp"
#include "grid/topology.hpp"
#include "maze/ends.hpp"
#include "maze/formats/plain_lattice.hpp"

namespace mizmaze {
namespace {

constexpr std::uint32_t kMazSide = 16;
constexpr std::uint8_t kUnlisted = 0xff;

/// `walls` has a bit for each `Side` of each cell, in our order. `locate` names a cell in the file.
template <typename Locate>
Maze maze_of_walls(Size size, const std::vector<std::uint8_t>& walls, Locate locate) {
  Maze maze{Grid(size)};
  maze.ends() = contest_ends(size);
  for (CellId cell = 0; cell < walls.size(); ++cell) {
    for (const Side side : {North, East, South, West}) {
      if (((walls[cell] >> side) & 1) != 0) continue;
      const std::optional<EdgeId> edge = edge_on_side(maze.grid(), cell, side);
      if (!edge) {
        maze.ends().doors.push_back({cell, side});
        continue;
      }
      const auto [a, b] = cells_of(maze.grid(), *edge).value();
      if (((walls[a == cell ? b : a] >> (side ^ 2)) & 1) != 0) {
        throw bad_input("{}: this cell is open where its neighbor has a wall", locate(cell));
      }
      maze.set_open(*edge);
    }
  }
  return maze;
}

/// The file holds no ends, and whoever reads it takes the contest's. Any others would be lost.
void check_contest_ends(const Maze& maze, std::string_view format) {
  const Ends& ends = maze.ends();
  const Ends contest = contest_ends(maze.grid().size());
  if (!ends.start && ends.goals.empty()) return;
  if (ends.start == contest.start && std::ranges::is_permutation(ends.goals, contest.goals)) return;
  throw bad_input(
      "{} always leads from the bottom left cell to the middle ones, and this maze has other ends\n"
      "use --ends contest, or write mouse, which marks any ends",
      format);
}

/// Calls `write(x, y, walls)` column by column, each from the bottom. Doors are walled up.
template <typename Write>
void for_each_cell(const Maze& maze, const Context& context, Write write) {
  const auto [width, height] = maze.grid().size();
  for (std::uint32_t x = 0; x < width; ++x) {
    report(context, "writing", x, width);
    for (std::uint32_t y = 0; y < height; ++y) {
      unsigned walls = 0;
      for (const Side side : {North, East, South, West}) {
        const auto edge = edge_on_side(maze.grid(), (height - 1 - y) * width + x, side);
        if (!edge || !maze.is_open(*edge)) walls |= 1U << side;
      }
      write(x, y, walls);
    }
  }
}

struct NumLine {
  std::string_view text;
  std::uint32_t x = 0;
  std::uint32_t y = 0;
  std::uint8_t walls = 0;
};

std::optional<NumLine> parse_num_line(std::string_view line) {
  NumLine parsed{line};
  for (unsigned field = 0; field < 6; ++field) {
    const std::string_view word = line.substr(0, line.find_first_of(" \t"));
    const auto number = parse_unsigned(word);
    if (!number || *number > (field < 2 ? limits::kSide : 1)) return std::nullopt;
    line = trim(line.substr(word.size()));
    if (field < 2) (field == 0 ? parsed.x : parsed.y) = static_cast<std::uint32_t>(*number);
    if (field >= 2) parsed.walls |= static_cast<std::uint8_t>(*number << (field - 2));
  }
  return line.empty() ? std::optional(parsed) : std::nullopt;
}

}  // namespace

bool is_maz(std::string_view content) {
  return content.size() == kMazSide * kMazSide &&
         std::ranges::all_of(content, [](unsigned char byte) { return byte < 16; });
}

Maze read_maz(const InputFile& file) {
  const auto offset_of = [](CellId cell) {
    return cell % kMazSide * kMazSide + (kMazSide - 1 - cell / kMazSide);
  };
  std::vector<std::uint8_t> walls;
  for (CellId cell = 0; cell < kMazSide * kMazSide; ++cell)
    walls.push_back(file.content.at(offset_of(cell)));
  return maze_of_walls({kMazSide, kMazSide}, walls, [&](CellId cell) {
    return fmt::format("{}, byte {}", file.name, offset_of(cell));
  });
}

void check_maz_size(Size size) {
  if (size != Size{kMazSide, kMazSide})
    throw bad_input("maz holds only 16x16 cells; use --size 16, or write num");
}

void write_maz(const Figure& figure, Sink& sink, const Context& context) {
  const Maze& maze = whole_rectangle(figure, "maz");
  check_maz_size(maze.grid().size());
  check_contest_ends(maze, "maz");
  for_each_cell(maze, context, [&](std::uint32_t, std::uint32_t, unsigned walls) {
    sink.write(std::string(1, static_cast<char>(walls)));
  });
}

void write_num(const Figure& figure, Sink& sink, const Context& context) {
  const Maze& maze = whole_rectangle(figure, "num");
  check_contest_ends(maze, "num");
  for_each_cell(maze, context, [&](std::uint32_t x, std::uint32_t y, unsigned walls) {
    print(sink, "{} {} {} {} {} {}\n", x, y, walls & 1, walls >> East & 1, walls >> South & 1,
          walls >> West);
  });
}

bool is_num(std::string_view text) {
  text = trim(text);
  // With no coordinate above 1, more than four lines can only be a table of walls.
  if (text.find_first_of("23456789") == std::string_view::npos &&
      std::ranges::count(text, '\n') > 3)
    return false;
  const std::string_view first_line = trim(take_line(text));
  // A table whose outline is wall starts with a row of ones.
  return !contains_only(first_line, "1 \t") && parse_num_line(first_line).has_value();
}

Maze read_num(const TextInput& input) {
  std::vector<NumLine> lines;
  for (std::string_view rest = input.text(); !rest.empty();) {
    const std::string_view line = trim(take_line(rest));
    if (line.empty()) continue;
    const std::optional<NumLine> parsed = parse_num_line(line);
    if (!parsed) throw input.error_at(line, "expected X Y N E S W, with 0 or 1 for each wall");
    lines.push_back(*parsed);
  }
  const Size size =
      limits::checked_size(std::ranges::max(lines, {}, &NumLine::x).x + 1,
                           std::ranges::max(lines, {}, &NumLine::y).y + 1, input.name());
  if (lines.size() < size.area())
    throw bad_input("{} lists {} of its {}x{} cells", input.name(), lines.size(), size.width,
                    size.height);
  std::vector<std::uint8_t> walls(size.area(), kUnlisted);
  std::vector<std::string_view> sources(size.area());
  for (const NumLine& line : lines) {
    const CellId cell = (size.height - 1 - line.y) * size.width + line.x;
    if (walls[cell] != kUnlisted) throw input.error_at(line.text, "this cell is listed twice");
    walls[cell] = line.walls;
    sources[cell] = line.text;
  }
  return maze_of_walls(size, walls, [&](CellId cell) { return input.locate(sources[cell]); });
}

}  // namespace mizmaze
