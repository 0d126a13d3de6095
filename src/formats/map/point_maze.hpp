#pragma once

#include "mizmaze/figure.hpp"
#include "mizmaze/io.hpp"

namespace mizmaze {

/// The `maze_map` of Gymnasium-Robotics' PointMaze and AntMaze, as JSON: rows of 1 for wall, 0 for
/// floor, "r" for the start and "g" for a goal. The outline is closed, or the agent would fall out.
void write_point_maze(const Figure& figure, Sink& sink, const Context& context);

}  // namespace mizmaze
