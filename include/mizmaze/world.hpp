#pragma once

#include <cstdint>
#include <vector>

#include "mizmaze/context.hpp"
#include "mizmaze/make_cave.hpp"
#include "mizmaze/maze.hpp"
#include "mizmaze/seed.hpp"

// Endless, connected maps. A window depends on nothing but the options, so windows can be made in
// any order and from any number of threads, and those that overlap agree cell for cell.

namespace mizmaze {

/// No part of a window lies farther than this from the origin, along either axis.
inline constexpr std::int64_t kWorldRadius = 2'000'000'000;

struct WorldWindow {
  Seed seed = 0;
  /// The top left cell; y grows downward.
  Position at;
  Size size{64, 32};
};

/// Part of one perfect maze. Passages that leave the window are its doors.
Maze make_world_maze(const WorldWindow& window, const Context& context = {});

/// `fill` and `passes` are as in `CaveOptions`.
struct WorldCaveRule {
  double fill = CaveOptions{}.fill;
  std::vector<CavePass> passes = CaveOptions{}.passes;
};

/// Part of one cave whose floor is all connected, though perhaps not within the window.
Cave make_world_cave(const WorldWindow& window, const WorldCaveRule& rule = {},
                     const Context& context = {});

/// What lies round a window, for `Style::surroundings`. For a maze it is in block form.
Surroundings surroundings_of_world_maze(const WorldWindow& window, const Context& context = {});
Surroundings surroundings_of_world_cave(const WorldWindow& window, const WorldCaveRule& rule = {},
                                        const Context& context = {});

}  // namespace mizmaze
