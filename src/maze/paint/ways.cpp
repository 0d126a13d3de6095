#include "maze/paint/ways.hpp"

#include <algorithm>
#include <iterator>

#include "draw/color.hpp"
#include "figure/figure.hpp"
#include "grid/grid.hpp"
#include "grid/topology.hpp"

namespace mizmaze {

const Bridge* bridge_at(const Maze& maze, CellId cell) {
  const auto found = std::ranges::equal_range(maze.bridges(), cell, {}, &Bridge::cell);
  return found.empty() ? nullptr : &found.front();
}

std::optional<CellId> cell_beyond(const Maze& maze, CellId cell, unsigned side) {
  const std::optional<EdgeId> edge = edge_on_side(maze.grid(), cell, side);
  if (!edge) return std::nullopt;
  const auto other_of = [&](std::array<CellId, 2> cells) {
    return cells[cells[0] == cell ? 1 : 0];
  };
  const CellId neighbor = other_of(cells_of(maze.grid(), *edge).value());
  if (maze.is_open(*edge)) return neighbor;
  const Bridge* bridge = bridge_at(maze, neighbor);
  if (bridge == nullptr || !is_tunnel_side(*bridge, side)) return std::nullopt;
  return other_of(tunnel_ends(maze.grid(), *bridge));
}

std::optional<unsigned> side_toward(const Maze& maze, CellId from, CellId to) {
  const Grid& grid = maze.grid();
  std::optional<unsigned> best;
  for (unsigned side = 0; side < side_count(grid, from); ++side) {
    if (cell_beyond(maze, from, side) != to) continue;
    // Where two edges join the cells, both cells must pick the same one.
    if (!best || edge_on_side(grid, from, side) < edge_on_side(grid, from, *best)) best = side;
  }
  return best;
}

std::optional<unsigned> door_of(const Maze& maze, CellId cell) {
  const auto door = std::ranges::find(maze.ends().doors, cell, &Door::cell);
  return door == maze.ends().doors.end() ? std::nullopt : std::optional<unsigned>(door->side);
}

bool is_door(const Maze& maze, CellId cell, unsigned side) {
  return std::ranges::count(maze.ends().doors, Door{cell, static_cast<std::uint8_t>(side)}) > 0;
}

std::vector<unsigned> ways_out(const Maze& maze, CellId cell) {
  std::vector<unsigned> ways;
  for (unsigned side = 0; side < side_count(maze.grid(), cell); ++side) {
    if (is_door(maze, cell, side) || cell_beyond(maze, cell, side)) ways.push_back(side);
  }
  return ways;
}

Stairs stairs_at(const Maze& maze, CellId cell) {
  if (maze.grid().layout().floors == 1) return {};
  const Tiling& tiling = own_tiling(maze.grid());
  const CellId floor = tiling.cells_per_floor();
  return {.up = cell + floor < tiling.cell_count() && maze.is_open(tiling.first_stair + cell),
          .down = cell >= floor && maze.is_open(tiling.first_stair + cell - floor)};
}

Marks end_marks(const Maze& maze) {
  Marks marks;
  const Ends& ends = maze.ends();
  if (ends.start && !door_of(maze, *ends.start)) marks.push_back(Mark::start(*ends.start));
  // An old labyrinth can lead nowhere but to its center.
  if (maze.grid().layout().kind == GridKind::Circuits) return marks;
  for (const CellId goal : ends.goals) {
    if (goal != ends.start && !door_of(maze, goal)) marks.push_back(Mark::goal(goal));
  }
  return marks;
}

Marks spot_marks(MazeFigure figure, const Context& context) {
  Marks marks;
  if (figure.style().level.spots == 0) return marks;
  for (const CellId cell : findings_of(figure, context).level.spots)
    marks.push_back(Mark::spot(cell));
  return marks;
}

bool has_marks(MazeFigure figure) {
  return figure.style().solve || figure.style().level.spots > 0 ||
         !end_marks(figure.subject()).empty();
}

CellMarks::CellMarks(MazeFigure figure, const Context& context)
    : maze_(figure.subject()), marks_(end_marks(maze_)) {
  std::ranges::copy(spot_marks(figure, context), std::back_inserter(marks_));
  std::ranges::sort(marks_, {}, &Mark::cell);
  if (!figure.style().solve) return;
  on_solution_.resize(maze_.grid().cell_count());
  for (const CellId cell : findings_of(figure, context).solution) on_solution_[cell] = true;
}

const Mark* CellMarks::mark_at(CellId cell) const {
  const auto found = std::ranges::equal_range(marks_, cell, {}, &Mark::cell);
  return found.empty() ? nullptr : &found.front();
}

std::string CellMarks::letters(CellId cell) const {
  const auto [up, down] = stairs_at(maze_, cell);
  std::string letters{up ? 'U' : ' ', is_on_solution(cell) ? '*' : ' ', down ? 'D' : ' '};
  if (const Mark* mark = mark_at(cell)) letters[1] = mark->letter;
  return letters;
}

}  // namespace mizmaze
