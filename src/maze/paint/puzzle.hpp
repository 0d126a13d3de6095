#pragma once

#include <optional>
#include <string>

#include "draw/page.hpp"
#include "mizmaze/maze.hpp"

namespace mizmaze {

/// How a maze is set for a pencil. Lengths are in millimeters.
struct PuzzleLook {
  double wall = kThinnestLine;
  /// Lets the lines of a coarse maze be bolder than that, up to this.
  double boldest_wall = 0;
  /// The room that an arrow into a door takes, and that its word has.
  double arrow = 0;
  std::string start;
  std::string finish;
  /// Left out, the maze fills its box.
  std::optional<double> pitch;
  /// Sets it at the top of its box, and not in the middle.
  bool hangs_from_top = false;
  std::optional<WallShape> wall_shape;
};

/// Draws a maze on one floor and without bridges in black lines, in the middle of a box, with its
/// ends marked and the route in gray. Returns the distance between two cells.
double add_puzzle(Page& page, const Maze& maze, const Route& route, const Box& box,
                  PuzzleLook look);

/// A star with five points, of this radius.
Path star_at(Point center, double radius);

}  // namespace mizmaze
