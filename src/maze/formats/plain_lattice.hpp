#pragma once

#include "figure/figure_of.hpp"
#include "mizmaze/message.hpp"

namespace mizmaze {

/// For a format that holds nothing else, which the error names.
MazeFigure as_maze(const Figure& figure, const Message& format);

/// Throws likewise unless the maze has square cells on one floor, and no seams or bridges.
void check_is_plain_lattice(const Maze& maze, const Message& format);

const Maze& plain_lattice(const Figure& figure, const Message& format);
/// Likewise, and no cell may be masked out.
const Maze& whole_rectangle(const Figure& figure, const Message& format);

}  // namespace mizmaze
