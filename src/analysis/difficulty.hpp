#pragma once

#include "grid/graph.hpp"
#include "mizmaze/statistics.hpp"

namespace mizmaze {

/// Scores a solution, which must not be empty. Only whole numbers go into the score, so a search by
/// difficulty ends on the same maze everywhere.
SolutionStatistics measure_solution(const Maze& maze, const Graph& graph, const Route& solution,
                                    const Context& context);

}  // namespace mizmaze
