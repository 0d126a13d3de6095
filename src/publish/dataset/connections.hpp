#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <vector>

#include "grid/side.hpp"
#include "mizmaze/field.hpp"
#include "mizmaze/maze.hpp"

namespace mizmaze {

/// A maze as a dataset holds it.
struct Connections {
  Size size;
  /// A [2, H, W] array: whether each cell is joined downward, and then rightward.
  std::string bytes;

  void assign(const Maze& maze);
  /// Without ends.
  Maze to_maze() const;

  std::size_t cells() const { return bytes.size() / 2; }
  /// Bit n is set if side n, in the order of `Side`, is open.
  unsigned open_sides(CellId cell) const;
  /// For each `Side`, what to add to a cell. They wrap round, as unsigned numbers do.
  std::array<CellId, 4> offsets() const { return {0U - size.width, 1, size.width, 0U - 1}; }

  /// The lowest bytes among its rotations and reflections of the same shape.
  std::string lowest_image() const;
  /// With rows and columns exchanged.
  Connections transposed() const;
};

/// Finds the one path between two cells of a perfect maze, and keeps its memory for the next.
class TreeSolver {
 public:
  void solve(const Connections& tree, CellId start, CellId goal, Route& route);

 private:
  void find_open_sides(const Connections& tree);

  std::vector<std::uint8_t> padded_;
  std::vector<std::uint8_t> sides_;
  /// For each of two walkers and each cell, the side by which it last left.
  std::vector<std::uint8_t> exits_;
};

}  // namespace mizmaze
