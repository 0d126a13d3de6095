#include "mizmaze/maze.hpp"

#include <utility>

#include "grid/topology.hpp"

namespace mizmaze {
namespace {

Size storage_size(const Grid& grid) {
  if (grid.is_lattice()) return {grid.width(), 2 * grid.height()};
  return {static_cast<std::uint32_t>(grid.edge_count()), 1};
}

}  // namespace

Maze::Maze(Grid grid) : grid_(std::move(grid)), passages_(storage_size(grid_)) {}

bool Maze::is_open(EdgeId edge) const {
  const CellPosition bit = edge_bit(grid_, edge);
  return passages_.get(bit.x, bit.y);
}

void Maze::set_open(EdgeId edge, bool open) {
  const CellPosition bit = edge_bit(grid_, edge);
  passages_.set(bit.x, bit.y, open);
}

}  // namespace mizmaze
