#include "mizmaze/maze.hpp"

#include "grid/lattice.hpp"

namespace mizmaze {

Maze::Maze(Grid grid) : grid_(grid), passages_({grid.width(), 2 * grid.height()}) {}

bool Maze::is_open(EdgeId edge) const {
  const CellPosition bit = edge_bit(edge, grid_.width());
  return passages_.get(bit.x, bit.y);
}

void Maze::set_open(EdgeId edge, bool open) {
  const CellPosition bit = edge_bit(edge, grid_.width());
  passages_.set(bit.x, bit.y, open);
}

}  // namespace mizmaze
