#include "maze/paint/square_floor.hpp"

#include "maze/paint/ways.hpp"

namespace mizmaze {
namespace {

std::shared_ptr<const Maze> cut_out_floor(const Maze& maze, CellId first) {
  auto floor = std::make_shared<Maze>(Grid(maze.grid().size(), maze.grid().wrap()));
  const std::uint64_t cells = floor->grid().cell_count();
  for (EdgeId edge = 0; edge < 2 * cells; ++edge) {
    floor->set_open(edge, maze.is_open(2 * EdgeId{first} + edge));
  }
  for (const Door& door : maze.ends().doors) {
    if (door.cell - first < cells) floor->ends().doors.push_back({door.cell - first, door.side});
  }
  return floor;
}

}  // namespace

SquareFloor::SquareFloor(const Maze& maze, std::uint32_t floor)
    : maze_(maze),
      grid_(maze.grid()),
      first_cell_(static_cast<CellId>(floor * grid_.size().area())),
      first_corner_(floor * Size{grid_.width() + 1, grid_.height() + 1}.area()),
      alone_(grid_.is_lattice() ? nullptr : cut_out_floor(maze, first_cell_)),
      blocks_(alone_ ? *alone_ : maze) {}

bool SquareFloor::touches_a_cell(std::uint32_t x, std::uint32_t y) const {
  // Before the first column or row, the number wraps round and is out of range too.
  const auto has = [&](std::uint32_t cell_x, std::uint32_t cell_y) {
    return cell_x < size().width && cell_y < size().height && grid_.has(cell_at(cell_x, cell_y));
  };
  const std::uint32_t left = (x - 1) | 1;
  const std::uint32_t top = (y - 1) | 1;
  return has(left, top) || has(x | 1, top) || has(left, y | 1) || has(x | 1, y | 1);
}

SquareFloor::Sides SquareFloor::sides_of(std::uint32_t x, std::uint32_t y) const {
  const std::uint32_t right = size().width - 1;
  const std::uint32_t bottom = size().height - 1;
  const bool is_east = x % 2 == 0;
  const bool is_first = (is_east ? x : y) == 0;
  const bool is_last = is_east ? x == right : y == bottom;
  const std::uint32_t far_y = 2 * row_across_seam(grid_, y / 2) + 1;
  CellId before = is_east ? cell_at(x - 1, y) : cell_at(x, y - 1);
  CellId after = cell_at(x, y);
  if (is_first || is_last) {
    const CellId inside = is_first ? after : before;
    if (!(is_east ? joins_left_and_right : joins_top_and_bottom)(grid_.wrap())) {
      return {inside, inside, std::nullopt};
    }
    if (is_first) before = is_east ? cell_at(right - 1, far_y) : cell_at(x, bottom - 1);
    if (is_last) after = is_east ? cell_at(1, far_y) : cell_at(x, 1);
  }
  if (!grid_.has(before)) return {after, after, std::nullopt};
  if (!grid_.has(after)) return {before, before, std::nullopt};
  return {before, after, 2 * EdgeId{before} + (is_east ? kEastEdge : kSouthEdge)};
}

const Bridge* SquareFloor::bridge_beside(std::uint32_t x, std::uint32_t y) const {
  if (maze_.bridges().empty() || x % 2 == y % 2) return nullptr;
  const Sides sides = sides_of(x, y);
  for (const CellId cell : {sides.before, sides.after}) {
    const Bridge* bridge = bridge_at(maze_, cell);
    if (bridge != nullptr && bridge->tunnel_runs_east == (x % 2 == 0)) return bridge;
  }
  return nullptr;
}

}  // namespace mizmaze
