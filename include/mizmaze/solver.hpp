#pragma once

#include <cstdint>

namespace mizmaze {

/// Ways to find a path. Those that are not said to find a shortest one may take any.
enum class Solver : std::uint8_t {
  Bfs,             ///< Breadth first. Shortest.
  AStar,           ///< Guided by the steps that would be left without walls. Shortest.
  Jps,             ///< Jump point search, on plain square cells. Shortest.
  Dfs,             ///< Depth first.
  WallFollower,    ///< The right hand on the wall. Among loops, it may never reach the goal.
  Tremaux,         ///< A walk that marks its passages, and takes none more than twice.
  DeadEndFilling,  ///< Fills dead ends, and searches what is left breadth first. Shortest.
};

}  // namespace mizmaze
