#pragma once

#include <optional>
#include <vector>

#include "figure/figure_of.hpp"
#include "figure/mark.hpp"

// Where a walker can go from a cell, and what is marked on the way.

namespace mizmaze {

/// Null if the cell is no bridge.
const Bridge* bridge_at(const Maze& maze, CellId cell);
/// The cell that a passage or a tunnel on this side leads to.
std::optional<CellId> cell_beyond(const Maze& maze, CellId cell, unsigned side);
/// The side by which a walker goes from one cell to the next; empty if it takes the stairs.
std::optional<unsigned> side_toward(const Maze& maze, CellId from, CellId to);
std::optional<unsigned> door_of(const Maze& maze, CellId cell);
bool is_door(const Maze& maze, CellId cell, unsigned side);
/// The sides that have a passage, a tunnel or a door.
std::vector<unsigned> ways_out(const Maze& maze, CellId cell);

struct Stairs {
  bool up = false;
  bool down = false;
};

Stairs stairs_at(const Maze& maze, CellId cell);

/// The ends that no door shows.
Marks end_marks(const Maze& maze);
Marks spot_marks(MazeFigure figure, const Context& context);
/// Whether there is a solution, a spot or such an end to show.
bool has_marks(MazeFigure figure);

/// A figure's marks, cell by cell. The figure must outlive this.
class CellMarks {
 public:
  CellMarks(MazeFigure figure, const Context& context);

  bool is_on_solution(CellId cell) const { return !on_solution_.empty() && on_solution_[cell]; }
  /// Null unless the cell has a spot or such an end.
  const Mark* mark_at(CellId cell) const;
  /// Three characters: `S`, `G`, `$` or `*` in the middle, and `U` and `D` for stairs beside it.
  std::string letters(CellId cell) const;

 private:
  const Maze& maze_;
  std::vector<bool> on_solution_;
  /// In the order of their cells.
  Marks marks_;
};

}  // namespace mizmaze
