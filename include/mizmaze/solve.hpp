#pragma once

#include <vector>

#include "mizmaze/cave.hpp"
#include "mizmaze/context.hpp"
#include "mizmaze/dungeon.hpp"
#include "mizmaze/maze.hpp"
#include "mizmaze/seed.hpp"
#include "mizmaze/solver.hpp"

namespace mizmaze {

/// A shortest path from the start to the nearest goal. Throws `Fault::NoAnswer` if there is none.
Route solve(const Maze& maze, const Context& context = {});
/// Likewise between the start and the goal of a cave's level. In a side-on level, it has every
/// cell that the player passes, in the air too.
Route solve(const Cave& cave, const Context& context = {});
/// Likewise, fetching the keys to the locks in its way, so it may pass a cell several times.
Route solve(const Dungeon& dungeon, const Context& context = {});

struct SolverRun {
  Route route;
  /// The cells that the solver took up, in turn. A walker has a cell each time that it stands
  /// there.
  std::vector<CellId> expanded;
};

/// A path from the start to a goal, by this method. Throws `Fault::NoAnswer` if there is none, or
/// if a wall follower never finds it.
SolverRun run_solver(const Maze& maze, Solver solver, const Context& context = {});
/// The cave must be flat, and seen from above.
SolverRun run_solver(const Cave& cave, Solver solver, const Context& context = {});

/// The longest of any region; among loops, only a long shortest path. The seed breaks ties.
Route longest_path(const Maze& maze, Seed seed = 0, const Context& context = {});

}  // namespace mizmaze
