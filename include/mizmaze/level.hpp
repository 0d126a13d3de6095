#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "mizmaze/cave.hpp"
#include "mizmaze/context.hpp"
#include "mizmaze/ends.hpp"
#include "mizmaze/maze.hpp"

namespace mizmaze {

/// What to find in a cave besides its start and goal.
struct LevelOptions {
  /// So many places that are spread out over the floor.
  std::uint32_t spots = 0;
  /// The narrow places that all traffic must pass.
  bool chokepoints = false;
  /// The rock's smooth outlines.
  bool outlines = false;
};

/// A closed line between rock and floor, in cells from the map's top left corner.
using Contour = std::vector<std::array<float, 2>>;

/// What makes a cave a game level.
struct Level {
  /// The cave's own start and its nearest goal. If it has none, two cells that are far apart by
  /// walking distance, with room around them. Empty if there is no floor.
  Ends ends;
  /// These are there if the options ask for them.
  std::vector<CellId> spots;
  std::vector<CellId> chokepoints;
  std::vector<Contour> outlines;
};

/// A volume has no chokepoints or outlines.
Level find_level(const Cave& cave, const LevelOptions& options = {}, const Context& context = {});

/// So many cells that are spread out by walking distance, with a liking for dead ends.
std::vector<CellId> find_spots(const Maze& maze, std::uint32_t count, const Context& context = {});

}  // namespace mizmaze
