#include "publish/dataset/connections.hpp"

#include <algorithm>
#include <cstring>

#include "base/bit_bytes.hpp"
#include "grid/topology.hpp"

namespace mizmaze {
namespace {

// In each mirror image, the plane's last row or column, which leads off the grid, stays last.
void mirror_left_and_right(Size size, std::string& connections) {
  for (std::size_t row = 0; row < 2 * std::size_t{size.height}; ++row) {
    char* first = &connections[row * size.width];
    std::reverse(first, first + size.width - (row < size.height ? 0 : 1));
  }
}

void mirror_top_and_bottom(Size size, std::string& connections) {
  const std::size_t width = size.width;
  for (const std::size_t plane : {0U, 1U}) {
    char* top = &connections[plane * width * size.height];
    const std::size_t rows = size.height - 1 + plane;
    for (std::size_t y = 0; y < rows / 2; ++y)
      std::swap_ranges(top + y * width, top + (y + 1) * width, top + (rows - 1 - y) * width);
  }
}

/// By a cell's open sides and the heading on which a walker came in: where it goes with its left
/// hand on the wall.
constexpr auto kLeftmostTurns = [] {
  std::array<std::array<std::uint8_t, 4>, 16> turns{};
  for (unsigned sides = 1; sides < turns.size(); ++sides) {
    for (unsigned heading = 0; heading < 4; ++heading) {
      unsigned side = (heading + 3) % 4;
      while (((sides >> side) & 1) == 0) side = (side + 1) % 4;
      turns[sides][heading] = static_cast<std::uint8_t>(side);
    }
  }
  return turns;
}();

std::uint64_t eight_bytes(const std::uint8_t* first) {
  std::uint64_t bytes = 0;
  std::memcpy(&bytes, first, sizeof bytes);
  return bytes;
}

}  // namespace

void Connections::assign(const Maze& maze) {
  size = maze.grid().size();
  bytes.resize(static_cast<std::size_t>(2 * size.area()));
  char* next = bytes.data();
  for (const std::uint32_t edge : {kSouthEdge, kEastEdge}) {
    for (std::uint32_t y = 0; y < size.height; ++y, next += size.width)
      write_bits_as_bytes(maze.passages().row(2 * y + edge), size.width, next);
  }
}

Maze Connections::to_maze() const {
  Maze maze{Grid(size)};
  const char* next = bytes.data();
  for (const std::uint32_t edge : {kSouthEdge, kEastEdge}) {
    for (std::uint32_t y = 0; y < size.height; ++y) {
      for (std::uint32_t x = 0; x < size.width; ++x)
        maze.passages().set(x, 2 * y + edge, *next++ != 0);
    }
  }
  return maze;
}

unsigned Connections::open_sides(CellId cell) const {
  const auto bit = [&](std::size_t place, Side side) {
    return bytes[place] != 0 ? 1U << side : 0U;
  };
  // What comes before a row's first cell leads off the grid, and so is never open.
  return (cell < size.width ? 0U : bit(cell - size.width, North)) | bit(cells() + cell, East) |
         bit(cell, South) | bit(cells() + cell - 1, West);
}

std::string Connections::lowest_image() const {
  std::string lowest = bytes;
  const auto try_mirrors = [&](std::string image) {
    for (int twice = 0; twice < 2; ++twice) {
      mirror_left_and_right(size, image);
      lowest = std::min(lowest, image);
      mirror_top_and_bottom(size, image);
      lowest = std::min(lowest, image);
    }
  };
  try_mirrors(bytes);
  if (size.width == size.height) try_mirrors(transposed().bytes);
  return lowest;
}

Connections Connections::transposed() const {
  Connections turned{{size.height, size.width}, bytes};
  for (std::size_t y = 0; y < size.height; ++y) {
    for (std::size_t x = 0; x < size.width; ++x) {
      turned.bytes[x * size.height + y] = bytes[cells() + y * size.width + x];
      turned.bytes[cells() + x * size.height + y] = bytes[y * size.width + x];
    }
  }
  return turned;
}

/// `open_sides`, for eight cells at a time.
void TreeSolver::find_open_sides(const Connections& tree) {
  constexpr std::size_t kSpare = sizeof(std::uint64_t);
  const std::size_t width = tree.size.width;
  const std::size_t cells = tree.cells();
  padded_.assign(width + 2 * cells + kSpare, 0);
  std::memcpy(&padded_[width], tree.bytes.data(), 2 * cells);
  sides_.resize(cells + kSpare);
  const std::uint8_t* const down = &padded_[width];
  const std::uint8_t* const right = down + cells;
  for (std::size_t cell = 0; cell < cells; cell += kSpare) {
    const std::uint64_t sides =
        (eight_bytes(down + cell - width) << North) | (eight_bytes(right + cell) << East) |
        (eight_bytes(down + cell) << South) | (eight_bytes(right + cell - 1) << West);
    std::memcpy(&sides_[cell], &sides, sizeof sides);
  }
}

// A hand on the wall leads round the whole tree, and needs no branch. Two walkers share that round,
// one from each end, and the exits of the first to arrive are the path.
void TreeSolver::solve(const Connections& tree, CellId start, CellId goal, Route& route) {
  find_open_sides(tree);
  exits_.resize(2 * tree.cells());
  const std::array<CellId, 4> offsets = tree.offsets();
  struct Walker {
    CellId cell;
    std::uint8_t* exits;
    std::uint8_t heading = North;
  };
  const auto advance = [&offsets, sides = sides_.data()](Walker& walker) {
    walker.heading = kLeftmostTurns[sides[walker.cell]][walker.heading];
    walker.exits[walker.cell] = walker.heading;
    walker.cell += offsets[walker.heading];
  };
  Walker there{start, exits_.data()};
  Walker back{goal, &exits_[tree.cells()]};
  while (there.cell != goal && back.cell != start) {
    advance(there);
    advance(back);
  }
  const bool is_forward = there.cell == goal;
  const Walker first = is_forward ? there : back;
  route.assign(1, is_forward ? start : goal);
  for (CellId cell = route.front(); cell != first.cell;) {
    cell += offsets[first.exits[cell]];
    route.push_back(cell);
  }
  if (!is_forward) std::ranges::reverse(route);
}

}  // namespace mizmaze
