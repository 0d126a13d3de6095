#include <fmt/format.h>

#include <memory>
#include <vector>

#include "analysis/world_source.hpp"
#include "base/text.hpp"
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

WorldSource source_of(std::string_view kind, const WorldWindow& window) {
  return {fmt::format("kind={} seed={} at={},{} size={}x{}", kind, window.seed, window.at.x,
                      window.at.y, window.size.width, window.size.height),
          {window.at, window.size}};
}

WorldSource source_of_cave(const WorldWindow& window, const WorldCaveRule& rule) {
  WorldSource source = source_of("cave", window);
  source.options += " fill=" + number_text(rule.fill);
  for (const CavePass& pass : rule.passes)
    source.options += fmt::format(" pass={},{},{}", pass.r1, pass.r2, pass.count);
  // With none at all, the command would take its default passes.
  if (rule.passes.empty()) source.options += " pass=0,0,0";
  source.walls_with_margin = [window, rule](std::uint32_t margin, const Context& context) {
    const WorldWindow wider{window.seed,
                            {window.at.x - margin, window.at.y - margin},
                            {window.size.width + 2 * margin, window.size.height + 2 * margin}};
    return part_of_world_cave(wider, rule, context).walls;
  };
  return source;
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
  return {across(strips.above), across(strips.below), down(strips.left), down(strips.right),
          std::make_shared<const WorldSource>(source_of("maze", window))};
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
          walls_in(strips.right),
          std::make_shared<const WorldSource>(source_of_cave(window, rule))};
}

}  // namespace mizmaze
