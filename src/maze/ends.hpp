#pragma once

#include <array>

#include "mizmaze/cave.hpp"
#include "mizmaze/context.hpp"
#include "mizmaze/maze.hpp"
#include "mizmaze/transform.hpp"

namespace mizmaze {

/// The first and the last cell of the largest island.
std::array<CellId, 2> corners_of(const Grid& grid, const Context& context);

/// Those of `EndsRule::Contest`.
Ends contest_ends(Size size);

/// `with_ends`, in place.
void place_ends(Maze& maze, const EndsChoice& choice, const Context& context = {});

/// Cuts the outermost loop open, and makes its two loose ends the start and the goal.
void cut_loop_open(Maze& labyrinth, const Context& context);

/// Throws if no path joins the start and the goal.
void check_ends_are_joined(const Maze& maze, const Context& context);

/// Replaces a flat cave's ends. With `None` and `Longest` it has none, and its level picks two that
/// lie far apart.
void place_ends(Cave& cave, const EndsChoice& choice, const Context& context);

}  // namespace mizmaze
