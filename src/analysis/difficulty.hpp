#pragma once

#include "grid/graph.hpp"
#include "mizmaze/statistics.hpp"

namespace mizmaze {

/// A solver sees through a wrong branch that is no deeper than this.
inline constexpr std::uint32_t kCellsInSight = 2;
inline constexpr std::uint64_t kEffortOfAChoice = 2;
inline constexpr double kEffortOfAPoint = 10;

/// Whether a walk through three cells bends by more than about 35 degrees.
bool turns(const Grid& grid, CellId before, CellId at, CellId after);

/// Scores a solution, which must not be empty. Only whole numbers go into the score, so a search by
/// difficulty ends on the same maze everywhere.
SolutionStatistics measure_solution(const Maze& maze, const Graph& graph, const Route& solution,
                                    const Context& context);

}  // namespace mizmaze
