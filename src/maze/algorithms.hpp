#pragma once

#include <array>
#include <string_view>

#include "mizmaze/make_maze.hpp"

// What each algorithm is called, and what it goes with.

namespace mizmaze {

inline constexpr std::array<std::string_view, 11> kAlgorithmNames{
    "kruskal",       "backtracker", "hunt-and-kill", "prim",        "growing-tree", "wilson",
    "aldous-broder", "eller",       "sidewinder",    "binary-tree", "division"};
static_assert(kAlgorithmNames[static_cast<std::size_t>(Algorithm::Division)] == "division");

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

/// Throws, with the reason and what would work, if the algorithm does not go with the grid or with
/// the options that tune it.
void check_algorithm(const Grid& grid, const MazeOptions& options);

}  // namespace mizmaze
