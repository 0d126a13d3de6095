#pragma once

#include "analysis/solvers/search_record.hpp"
#include "grid/graph.hpp"
#include "mizmaze/cave.hpp"
#include "mizmaze/context.hpp"
#include "mizmaze/error.hpp"
#include "mizmaze/maze.hpp"

namespace mizmaze {

bool can_use_solver(const Maze& maze, Solver solver);
bool can_use_solver(const Cave& cave, Solver solver);
/// These say why not.
void check_solver(const Maze& maze, Solver solver);
void check_solver(const Cave& cave, Solver solver);
Error no_solver_for_dungeons();

/// These throw if the solver does not suit, or if no path joins the ends. So only a wall follower
/// comes back without a route.
SearchRecord record_search(const Maze& maze, Solver solver, const Context& context);
SearchRecord record_search(const Cave& cave, Solver solver, const Context& context);
/// For a cave whose graph and ends are at hand.
SearchRecord record_search(const Cave& cave, const Graph& floor, const Ends& ends, Solver solver,
                           const Context& context);

/// Throws if the record has no route.
SearchRecord successful(SearchRecord record);

}  // namespace mizmaze
