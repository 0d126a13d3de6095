#include "formats/maze/block_map.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "base/errors.hpp"

namespace mizmaze {
namespace {

/// From the top left of a cell's 3x3 blocks, by `Side`.
constexpr std::array<CellPosition, 4> kSideBlocks{{{1, 0}, {2, 1}, {1, 2}, {0, 1}}};

/// Marks decide, and where one is missing an entrance stands in.
void choose_ends(Ends& ends, std::vector<CellId> entrances) {
  std::erase_if(entrances, [&](CellId cell) {
    return cell == ends.start || std::ranges::count(ends.goals, cell) > 0;
  });
  if (!ends.start && !entrances.empty() && (entrances.size() > 1 || !ends.goals.empty())) {
    ends.start = entrances.front();
    entrances.erase(entrances.begin());
  }
  if (ends.start && ends.goals.empty()) ends.goals = entrances;
}

template <typename CellAt>
void copy_marks(const BlockMap& map, Ends& ends, CellAt cell_at) {
  if (map.start) ends.start = cell_at(*map.start);
  for (const CellPosition goal : map.goals) {
    if (std::ranges::count(ends.goals, cell_at(goal)) == 0) ends.goals.push_back(cell_at(goal));
  }
}

/// Gives a cell its doors, and its passages to the east and the south.
void open_sides(const BlockMap& map, const BitPlane& presence, std::uint32_t x, std::uint32_t y,
                Maze& maze) {
  const Size size = presence.size();
  const std::array has_neighbor{
      y > 0 && presence.get(x, y - 1), x + 1 < size.width && presence.get(x + 1, y),
      y + 1 < size.height && presence.get(x, y + 1), x > 0 && presence.get(x - 1, y)};
  for (const Side side : {North, East, South, West}) {
    if (map.walls.get(2 * x + kSideBlocks.at(side).x, 2 * y + kSideBlocks.at(side).y)) continue;
    if (!has_neighbor.at(side)) {
      maze.ends().doors.push_back({y * size.width + x, side});
    } else if (side == East || side == South) {
      maze.passages().set(x, 2 * y + (side == East ? kEastEdge : kSouthEdge));
    }
  }
}

}  // namespace

bool is_block_form(const BitPlane& walls) {
  constexpr BitPlane::Word kEvenBits = 0x5555555555555555;
  if (walls.width() < 3 || walls.height() < 3 || walls.width() % 2 == 0 || walls.height() % 2 == 0)
    return false;
  bool has_cell = false;
  for (std::uint32_t y = 0; y < walls.height(); ++y) {
    const auto row = walls.row(y);
    for (std::size_t i = 0; i < row.size(); ++i) {
      const BitPlane::Word floor =
          ~row[i] & (i + 1 == row.size() ? walls.last_word_mask() : ~BitPlane::Word{0});
      if (y % 2 == 0 && (floor & kEvenBits) != 0) return false;
      has_cell |= y % 2 == 1 && (floor & ~kEvenBits) != 0;
    }
  }
  return has_cell;
}

Maze maze_of_blocks(const BlockMap& map) {
  const Size size{map.walls.width() / 2, map.walls.height() / 2};
  BitPlane presence(size);
  for (std::uint32_t y = 0; y < size.height; ++y) {
    for (std::uint32_t x = 0; x < size.width; ++x)
      presence.set(x, y, !map.walls.get(2 * x + 1, 2 * y + 1));
  }
  Maze maze(Grid(size).with_presence(presence));
  for (std::uint32_t y = 0; y < size.height; ++y) {
    for (std::uint32_t x = 0; x < size.width; ++x) {
      if (presence.get(x, y)) open_sides(map, presence, x, y, maze);
    }
  }
  // A mark in a passage or a door belongs to the cell after it, or else to the one before.
  copy_marks(map, maze.ends(), [&](CellPosition block) {
    CellPosition cell{block.x / 2, block.y / 2};
    if (cell.x == size.width || cell.y == size.height || !presence.get(cell.x, cell.y)) {
      cell = {(std::max(block.x, 1U) - 1) / 2, (std::max(block.y, 1U) - 1) / 2};
    }
    if (!presence.get(cell.x, cell.y))
      throw bad_input("a start or a goal is marked outside the maze");
    return cell.y * size.width + cell.x;
  });
  std::vector<CellId> entrances;
  for (const Door door : maze.ends().doors) entrances.push_back(door.cell);
  choose_ends(maze.ends(), entrances);
  return maze;
}

std::vector<CellPosition> outline_gaps(const BitPlane& walls) {
  const auto is_gap = [&](std::uint32_t x, std::uint32_t y) {
    return (x == 0 || y == 0 || x + 1 == walls.width() || y + 1 == walls.height()) &&
           !walls.get(x, y);
  };
  std::vector<CellPosition> gaps;
  for (std::uint32_t y = 0; y < walls.height(); ++y) {
    const bool is_whole_row = y == 0 || y + 1 == walls.height();
    for (std::uint32_t x = 0; x < walls.width();
         x += is_whole_row ? 1 : std::max(walls.width() - 1, 1U)) {
      const bool continues_one = (x > 0 && is_gap(x - 1, y)) || (y > 0 && is_gap(x, y - 1));
      if (is_gap(x, y) && !continues_one) gaps.push_back({x, y});
    }
  }
  return gaps;
}

Maze maze_of_floor(const BlockMap& map) {
  BitPlane floor = map.walls;
  floor.invert();
  if (floor.count() == 0) throw bad_input("it is all wall");
  Maze maze = without_walls(Grid(floor.size()).with_presence(std::move(floor)));
  const auto cell_at = [&](CellPosition square) { return square.y * map.walls.width() + square.x; };
  std::vector<CellId> entrances;
  for (const CellPosition gap : outline_gaps(map.walls)) {
    const Side across = gap.x == 0 ? West : East;
    const Side down = gap.y == 0 ? North : South;
    maze.ends().doors.push_back(
        {cell_at(gap), gap.y == 0 || gap.y + 1 == map.walls.height() ? down : across});
    entrances.push_back(cell_at(gap));
  }
  copy_marks(map, maze.ends(), cell_at);
  choose_ends(maze.ends(), entrances);
  return maze;
}

}  // namespace mizmaze
