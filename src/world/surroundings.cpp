#include <vector>

#include "grid/block_form.hpp"
#include "world/window_pieces.hpp"

// A window's surroundings are four strips of the world, each one cell thick.

namespace mizmaze {
namespace {

struct Strips {
  WorldWindow above, below, left, right;
};

/// Those above and below take in the corners.
Strips strips_round(const WorldWindow& window) {
  check_window(window);
  const auto [x, y] = window.at;
  const auto [width, height] = window.size;
  const Size across{width + 2, 1};
  return {{window.seed, {x - 1, y - 1}, across},
          {window.seed, {x - 1, y + height}, across},
          {window.seed, {x - 1, y}, {1, height}},
          {window.seed, {x + width, y}, {1, height}}};
}

}  // namespace

Surroundings surroundings_of_world_maze(const WorldWindow& window, const Context& context) {
  const Strips strips = strips_round(window);
  // The middle line of a strip's block form is the one that touches the window's.
  const auto across = [&](const WorldWindow& strip) {
    const Maze maze = part_of_world_maze(strip, context);
    const BlockForm blocks(maze);
    std::vector<bool> walls;
    for (std::uint32_t x = 1; x + 1 < blocks.size().width; ++x)
      walls.push_back(blocks.is_wall(x, 1));
    return walls;
  };
  const auto down = [&](const WorldWindow& strip) {
    const Maze maze = part_of_world_maze(strip, context);
    const BlockForm blocks(maze);
    std::vector<bool> walls;
    for (std::uint32_t y = 0; y < blocks.size().height; ++y) walls.push_back(blocks.is_wall(1, y));
    return walls;
  };
  return {across(strips.above), across(strips.below), down(strips.left), down(strips.right)};
}

Surroundings surroundings_of_world_cave(const WorldWindow& window, const WorldCaveRule& rule,
                                        const Context& context) {
  const Strips strips = strips_round(window);
  const auto walls_in = [&](const WorldWindow& strip) {
    const Cave cave = part_of_world_cave(strip, rule, context);
    std::vector<bool> walls;
    for (std::uint32_t y = 0; y < strip.size.height; ++y) {
      for (std::uint32_t x = 0; x < strip.size.width; ++x) walls.push_back(cave.walls.get(x, y));
    }
    return walls;
  };
  return {walls_in(strips.above), walls_in(strips.below), walls_in(strips.left),
          walls_in(strips.right)};
}

}  // namespace mizmaze
