#pragma once

#include <cstdint>
#include <vector>

#include "mizmaze/make_maze.hpp"

namespace mizmaze {

/// A maze's carving, recorded from its events and played back a wall at a time.
class Replay {
 public:
  Replay(MazeOptions options, const Context& context);

  std::uint64_t steps() const { return changes_.size(); }
  /// Only forward.
  void advance_to(std::uint64_t step);

  /// The maze so far, on the grid of the finished one: a labyrinth grows as loops that merge.
  Maze maze(const Context& context) const;
  /// These take cells of that grid.
  bool is_carved(CellId cell) const { return is_carved_[carved_cell(cell)]; }
  /// The steps since the generator was last at a cell; very many if it never was.
  std::uint64_t age_of(CellId cell) const;

 private:
  struct Change {
    EdgeId edge;
    bool opens;
  };

  void place_bridges(const Maze& finished);
  void add_transforms(const Maze& finished);
  void apply(const Change& change);
  CellId carved_cell(CellId cell) const;

  std::uint32_t labyrinth_;
  Maze maze_;
  std::vector<Change> changes_;
  std::uint32_t step_ = 0;
  std::vector<bool> is_carved_;
  /// Counting from 1, with 0 for never.
  std::vector<std::uint32_t> last_step_;
  /// By cell of a labyrinth on a grid that is no lattice.
  std::vector<CellId> carved_cells_;
};

}  // namespace mizmaze
