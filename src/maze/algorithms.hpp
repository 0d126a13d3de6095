#pragma once

#include <array>
#include <span>
#include <string_view>

#include "mizmaze/make_maze.hpp"

// What each algorithm is called, and what it goes with.

namespace mizmaze {

inline constexpr std::array<std::string_view, 12> kAlgorithmNames{
    "kruskal",       "backtracker", "hunt-and-kill", "prim",        "growing-tree", "wilson",
    "aldous-broder", "eller",       "sidewinder",    "binary-tree", "division",     "percolation"};
static_assert(kAlgorithmNames[static_cast<std::size_t>(Algorithm::Percolation)] == "percolation");
/// Those that join all cells, as puzzles and dungeons need.
inline constexpr std::span kJoiningAlgorithmNames =
    std::span(kAlgorithmNames).first<static_cast<std::size_t>(Algorithm::Percolation)>();

constexpr bool needs_rows(Algorithm algorithm) {
  return algorithm >= Algorithm::Eller && algorithm <= Algorithm::Division;
}

constexpr bool is_random_walk(Algorithm algorithm) {
  return algorithm == Algorithm::Wilson || algorithm == Algorithm::AldousBroder;
}

/// Whether it starts from `without_walls(grid)`, so that its events all close edges.
constexpr bool starts_open(Algorithm algorithm) {
  return algorithm == Algorithm::Division;
}

/// In percent. The default is that of the maze-dataset package.
inline double percolation_of(const MazeOptions& options) {
  return options.percolation.value_or(options.algorithm == Algorithm::Percolation ? 40 : 0);
}

inline bool percolates(const MazeOptions& options) {
  return options.algorithm == Algorithm::Percolation || percolation_of(options) > 0;
}

/// Throws, with the reason and what would work, if the algorithm does not go with the grid or with
/// the options that tune it.
void check_algorithm(const Grid& grid, const MazeOptions& options);

}  // namespace mizmaze
