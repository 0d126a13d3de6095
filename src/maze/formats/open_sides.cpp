#include "maze/formats/open_sides.hpp"

#include <optional>

#include "grid/topology.hpp"

namespace mizmaze {
namespace {

/// Sides that are too narrow to open take no bit, so eight bits serve any cell.
unsigned bit_of_side(const Grid& grid, CellId cell, unsigned side) {
  unsigned bit = 1;
  for (unsigned before = 0; before < side; ++before) bit <<= is_narrow(grid, cell, before) ? 0 : 1;
  return bit;
}

std::uint8_t open_sides(const Maze& maze, CellId cell) {
  unsigned sides = 0;
  if (!maze.grid().has(cell)) return 0;
  for (unsigned side = 0; side < side_count(maze.grid(), cell); ++side) {
    const std::optional<EdgeId> edge = edge_on_side(maze.grid(), cell, side);
    if (edge && maze.is_open(*edge)) sides |= bit_of_side(maze.grid(), cell, side);
  }
  return static_cast<std::uint8_t>(sides);
}

/// Only the first row and column, which may lie at a seam, have to ask the grid for their edges.
void write_lattice_sides(const Maze& maze, std::span<std::uint8_t> bytes) {
  const BitPlane& passages = maze.passages();
  const auto bit = [&](std::uint32_t x, std::uint32_t row, Side side) {
    return (passages.get(x, row) ? 1U : 0U) << side;
  };
  CellId cell = 0;
  for (std::uint32_t y = 0; y < maze.grid().height(); ++y) {
    for (std::uint32_t x = 0; x < maze.grid().width(); ++x, ++cell) {
      bytes[cell] =
          x == 0 || y == 0
              ? open_sides(maze, cell)
              : static_cast<std::uint8_t>(bit(x, 2 * y - 1, North) | bit(x, 2 * y, East) |
                                          bit(x, 2 * y + 1, South) | bit(x - 1, 2 * y, West));
    }
  }
}

}  // namespace

void write_sides(const Maze& maze, std::span<std::uint8_t> bytes) {
  if (maze.grid().is_lattice()) {
    write_lattice_sides(maze, bytes);
  } else {
    for (CellId cell = 0; cell < maze.grid().cell_count(); ++cell) {
      bytes[cell] = open_sides(maze, cell);
    }
  }
  for (const Door& door : maze.ends().doors) {
    bytes[door.cell] |= static_cast<std::uint8_t>(bit_of_side(maze.grid(), door.cell, door.side));
  }
}

}  // namespace mizmaze
