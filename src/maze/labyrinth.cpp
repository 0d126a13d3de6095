// Each cell becomes 2x2 cells. Along a side that was a wall, the two new cells there are joined.
// Along a side that was a passage, each is joined to the new cell that faces it. So every corridor
// becomes a thin wall, and the new corridor runs round it.

#include "maze/labyrinth.hpp"

#include "base/errors.hpp"
#include "base/limits.hpp"
#include "base/work.hpp"
#include "grid/topology.hpp"
#include "mizmaze/transform.hpp"

namespace mizmaze {
namespace {

Maze double_once(const Maze& maze, const Context& context) {
  const Size size = maze.grid().size();
  const Grid grid({2 * size.width, 2 * size.height}, maze.grid().wrap());
  const BitPlane* presence = maze.grid().presence();
  Maze doubled(presence != nullptr ? grid.masked(*presence) : grid);
  const auto was_open = [&](std::uint32_t x, std::uint32_t y, std::uint32_t side) {
    return maze.passages().get(x, 2 * y + side);
  };
  const auto set = [&](std::uint32_t x, std::uint32_t y, std::uint32_t side, bool open) {
    doubled.passages().set(x, 2 * y + side, open);
  };
  for (std::uint32_t y = 0; y < size.height; ++y) {
    report(context, "making the labyrinth", y, size.height);
    for (std::uint32_t x = 0; x < size.width; ++x) {
      if (presence != nullptr && !presence->get(x, y)) continue;
      const bool north = was_open(x, (y == 0 ? size.height : y) - 1, kSouthEdge);
      const bool west = x > 0
                            ? was_open(x - 1, y, kEastEdge)
                            : was_open(size.width - 1, row_across_seam(maze.grid(), y), kEastEdge);
      const bool east = was_open(x, y, kEastEdge);
      const bool south = was_open(x, y, kSouthEdge);
      set(2 * x, 2 * y, kEastEdge, !north);
      set(2 * x, 2 * y + 1, kEastEdge, !south);
      set(2 * x, 2 * y, kSouthEdge, !west);
      set(2 * x + 1, 2 * y, kSouthEdge, !east);
      for (const std::uint32_t half : {0U, 1U}) {
        set(2 * x + 1, 2 * y + half, kEastEdge, east);
        set(2 * x + half, 2 * y + 1, kSouthEdge, south);
      }
    }
  }
  return doubled;
}

}  // namespace

Error labyrinth_with_bridges() {
  return bad_input("--labyrinth cannot follow a corridor under a bridge; leave out --weave");
}

Size labyrinth_size(const GridLayout& layout, std::uint32_t times) {
  if (times > 0 && (layout.kind != GridKind::Square || layout.floors != 1)) {
    throw bad_input(
        "--labyrinth splits square cells in four, so it needs --grid square and one floor");
  }
  if (times > kMostLabyrinthTimes)
    throw bad_input("--labyrinth must be at most {}", kMostLabyrinthTimes);
  return limits::checked_size(
      std::uint64_t{layout.size.width} << times, std::uint64_t{layout.size.height} << times,
      fmt::format("--labyrinth {}, which doubles each side that often", times));
}

Maze make_labyrinth(Maze maze, std::uint32_t times, const Context& context) {
  labyrinth_size(maze.grid().layout(), times);
  if (times > 0 && !maze.bridges().empty()) throw labyrinth_with_bridges();
  for (std::uint32_t i = 0; i < times; ++i) maze = double_once(maze, context);
  return maze;
}

}  // namespace mizmaze
