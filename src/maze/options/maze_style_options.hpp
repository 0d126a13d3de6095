#pragma once

#include "mizmaze/make_maze.hpp"
#include "recipe/style_options.hpp"

namespace mizmaze {

OptionGroup maze_style_options();
const Option& solve_option();

/// What the style will ask of a picture's cells. These read nothing into the recipe.
bool asks_for_picture_colors(const Arguments& arguments);
bool asks_for_one_width(const Arguments& arguments);
/// Turns on the look that shows a picture which this part of the maze draws.
void preset_look(Arguments& arguments, DrawWith part);

Style read_maze_style(Arguments& arguments);

}  // namespace mizmaze
