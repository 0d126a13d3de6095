#include "cell_bytes.hpp"

#include <algorithm>

#include "grid/topology.hpp"
#include "paint/autotile/tile_rows.hpp"
#include "paint/state_rows.hpp"

namespace mizmaze::capi {
namespace {

std::uint8_t open_sides(const Maze& maze, CellId cell) {
  unsigned sides = 0;
  if (!maze.grid().has(cell)) return 0;
  for (unsigned side = 0; side < side_count(maze.grid(), cell); ++side) {
    const std::optional<EdgeId> edge = edge_on_side(maze.grid(), cell, side);
    if (edge && maze.is_open(*edge)) sides |= 1U << side;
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

void write_sides(const Maze& maze, std::span<std::uint8_t> bytes) {
  if (maze.grid().is_lattice()) {
    write_lattice_sides(maze, bytes);
  } else {
    for (CellId cell = 0; cell < maze.grid().cell_count(); ++cell) {
      bytes[cell] = open_sides(maze, cell);
    }
  }
  for (const Door& door : maze.ends().doors) {
    bytes[door.cell] |= static_cast<std::uint8_t>(1U << door.side);
  }
}

}  // namespace

Size table_shape(const Subject& subject) {
  const auto* maze = std::get_if<Maze>(&subject);
  if (maze == nullptr) return StateRows(subject).size();
  const GridLayout& layout = maze->grid().layout();
  if (layout.kind == GridKind::Polar)
    return {static_cast<std::uint32_t>(maze->grid().cell_count()), 1};
  return {layout.size.width, layout.size.height * layout.floors};
}

void write_cell_bytes(const Subject& subject, std::span<std::uint8_t> bytes) {
  if (const auto* maze = std::get_if<Maze>(&subject)) {
    write_sides(*maze, bytes);
  } else {
    write_block_bytes(subject, bytes);
  }
}

void write_block_bytes(const Subject& subject, std::span<std::uint8_t> bytes) {
  StateRows(subject).copy_to(bytes, {});
}

void write_tile_bytes(const Figure& figure, std::span<std::uint8_t> bytes) {
  TileRows rows(figure.subject(), border_of(figure));
  auto next = bytes.begin();
  for (std::uint32_t y = 0; y < rows.size().height; ++y) {
    for (const blob::Tile tile : rows.row(y)) *next++ = static_cast<std::uint8_t>(tile + 1);
  }
}

}  // namespace mizmaze::capi
