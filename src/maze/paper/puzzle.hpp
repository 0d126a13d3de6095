#pragma once

#include "maze/paper/puzzle_look.hpp"
#include "mizmaze/figure.hpp"

namespace mizmaze {

/// Draws a maze on one floor in black lines, in the middle of a box, with its ends and all else
/// explained. Returns the distance between two cells.
double add_puzzle(Page& page, const Maze& maze, const Route& route, const Box& box,
                  PuzzleLook look);

/// Likewise for a maze as its style paints it, which becomes the page's picture.
void add_painted_puzzle(Page& page, const Figure& figure, const Box& box, const PuzzleLook& look,
                        const Context& context);

}  // namespace mizmaze
