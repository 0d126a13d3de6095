#include "analysis/set_numbers.hpp"

#include "base/disjoint_sets.hpp"
#include "grid/lattice.hpp"

namespace mizmaze {

Field set_numbers(const Maze& maze) {
  DisjointSets sets(maze.grid().cell_count());
  Lattice(maze.grid()).for_each_edge([&](EdgeId edge, CellId a, CellId b) {
    if (maze.is_open(edge)) sets.join(a, b);
  });
  Field numbers(maze.grid().cell_count());
  for (CellId cell = 0; cell < numbers.size(); ++cell) {
    numbers[cell] = static_cast<std::int32_t>(sets.find(cell) + 1);
  }
  return numbers;
}

}  // namespace mizmaze
