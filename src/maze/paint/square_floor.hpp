#pragma once

#include <cstdint>
#include <memory>

#include "grid/block_form.hpp"

namespace mizmaze {

/// Whether walls and floor on one lattice of blocks say everything about the maze.
inline bool has_block_form(const Maze& maze) {
  return maze.grid().is_lattice() && maze.bridges().empty();
}

/// One floor of square cells, by the places of its block form. The maze must outlive this.
class SquareFloor {
 public:
  /// The cells on either side of an edge's block, across a seam if need be. On the outline both
  /// are the cell inside, and there is no edge.
  struct Sides {
    CellId before;
    CellId after;
    std::optional<EdgeId> edge;
  };

  SquareFloor(const Maze& maze, std::uint32_t floor);

  Size size() const { return blocks_.size(); }
  /// Whether a mask has left no cell that touches the block.
  bool is_outside(std::uint32_t x, std::uint32_t y) const {
    return grid_.presence() != nullptr && !touches_a_cell(x, y);
  }
  bool is_wall(std::uint32_t x, std::uint32_t y) const {
    return blocks_.is_wall(x, y) && !is_outside(x, y);
  }

  CellId cell_at(std::uint32_t x, std::uint32_t y) const {
    return first_cell_ + y / 2 * grid_.width() + x / 2;
  }
  std::uint64_t corner_at(std::uint32_t x, std::uint32_t y) const {
    return first_corner_ + std::uint64_t{y / 2} * (grid_.width() + 1) + x / 2;
  }
  Sides sides_of(std::uint32_t x, std::uint32_t y) const;
  /// The bridge whose tunnel passes under this wall, if one does.
  const Bridge* bridge_beside(std::uint32_t x, std::uint32_t y) const;

 private:
  bool touches_a_cell(std::uint32_t x, std::uint32_t y) const;

  const Maze& maze_;
  Grid grid_;
  CellId first_cell_;
  std::uint64_t first_corner_;
  /// This floor as a maze of its own, unless it is the only one.
  std::shared_ptr<const Maze> alone_;
  BlockForm blocks_;
};

}  // namespace mizmaze
