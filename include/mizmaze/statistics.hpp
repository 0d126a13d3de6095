#pragma once

#include <cstdint>
#include <optional>

#include "mizmaze/context.hpp"
#include "mizmaze/maze.hpp"

namespace mizmaze {

/// Lengths count cells, both ends included.
struct SolutionStatistics {
  std::uint64_t length = 0;
  std::uint64_t turns = 0;
  /// The cells on the way at which there is a choice.
  std::uint64_t decisions = 0;
  /// The work of solving, as `docs/solving.md` defines it.
  double difficulty = 0;
};

struct MazeStatistics {
  /// Those that are present.
  std::uint64_t cells = 0;
  std::uint64_t passages = 0;
  std::uint64_t regions = 0;
  /// Independent loops: the passages that could be walled up without cutting anything off.
  std::uint64_t loops = 0;
  /// Cells with one passage, and with three or more. Doors do not count.
  std::uint64_t dead_ends = 0;
  std::uint64_t junctions = 0;
  std::uint64_t bridges = 0;
  /// In cells. Among loops, it is only a long shortest path.
  std::uint64_t longest_path = 0;
  /// Empty if the maze has no ends, or no path between them.
  std::optional<SolutionStatistics> solution;

  bool is_perfect() const { return regions == 1 && loops == 0; }
};

MazeStatistics measure(const Maze& maze, const Context& context = {});

/// How good a puzzle a maze is. `docs/solving.md` says what a good one has.
struct PuzzleMeasures {
  /// The wrong branches over two cells deep that leave the solution before the goal.
  std::uint64_t forks = 0;
  /// The share of the cells that can be reached only through the goal.
  double behind_goal = 0;
  /// The most cells in a row that the solution spends on the outline.
  std::uint64_t border_run = 0;
  /// The solution's length over that with no walls.
  double winding = 1;
  /// The forks that head for the goal, and those that head for the start.
  std::uint64_t lures = 0;
};

/// Empty if the maze has no ends, or no path between them.
std::optional<PuzzleMeasures> measure_puzzle(const Maze& maze, const Context& context = {});

}  // namespace mizmaze
