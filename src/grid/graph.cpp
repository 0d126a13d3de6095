#include "grid/graph.hpp"

#include "base/large_vector.hpp"
#include "base/limits.hpp"
#include "grid/lattice.hpp"

namespace mizmaze {
namespace {

const BitPlane& checked_passages(const Maze& maze) {
  limits::check_cells(maze.grid().cell_count(), limits::kAnalyzedCells, "a maze to analyze");
  return maze.passages();
}

constexpr std::uint8_t seam_bit(Side side) {
  return static_cast<std::uint8_t>(0x10 << side);
}

}  // namespace

Graph::Graph(const Maze& maze) : Graph(checked_passages(maze)) {}

Graph::Graph(const BitPlane& edges) {
  const std::uint32_t width = edges.width();
  const std::uint32_t height = edges.height() / 2;
  const Node last_row = width * (height - 1);
  offsets_ = {-width, 1, width, -1U, last_row, 1 - width, -last_row, width - 1};
  sides_ = large_vector<std::uint8_t>(std::size_t{width} * height);
  for (std::uint32_t y = 0; y < height; ++y) {
    const auto north = edges.row(2 * (y == 0 ? height - 1 : y - 1) + kSouthEdge);
    const auto east = edges.row(2 * y + kEastEdge);
    const auto south = edges.row(2 * y + kSouthEdge);
    const unsigned seams = (y == 0 ? seam_bit(North) : 0) | (y + 1 == height ? seam_bit(South) : 0);
    std::uint8_t* const row = &sides_[std::size_t{y} * width];
    BitPlane::Word west = edges.get(width - 1, 2 * y + kEastEdge) ? 1 : 0;
    for (std::uint32_t x = 0; x < width; ++x) {
      const auto bit = [x](std::span<const BitPlane::Word> words) {
        return (words[x / BitPlane::kWordBits] >> (x % BitPlane::kWordBits)) & 1;
      };
      const BitPlane::Word to_east = bit(east);
      row[x] = static_cast<std::uint8_t>(seams | (bit(north) << North) | (to_east << East) |
                                         (bit(south) << South) | (west << West));
      west = to_east;
    }
    row[0] |= seam_bit(West);
    row[width - 1] |= seam_bit(East);
  }
}

Maze without_walls(const Grid& grid) {
  Maze maze(grid);
  const std::uint32_t east_edges = grid.width() - (joins_left_and_right(grid.wrap()) ? 0 : 1);
  for (std::uint32_t y = 0; y < grid.height(); ++y) {
    maze.passages().set_run(0, east_edges, 2 * y + kEastEdge);
    if (y + 1 < grid.height() || joins_top_and_bottom(grid.wrap())) {
      maze.passages().set_run(0, grid.width(), 2 * y + kSouthEdge);
    }
  }
  return maze;
}

Graph walls_between_cells(const Maze& maze) {
  Maze walls = without_walls(maze.grid());
  for (std::uint32_t y = 0; y < maze.passages().height(); ++y) {
    const auto open = maze.passages().row(y);
    for (std::size_t i = 0; i < open.size(); ++i) walls.passages().row(y)[i] &= ~open[i];
  }
  return Graph(walls);
}

}  // namespace mizmaze
