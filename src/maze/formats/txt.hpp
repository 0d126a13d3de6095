#pragma once

#include <functional>

#include "figure/figure_of.hpp"
#include "mizmaze/io.hpp"

namespace mizmaze {

/// As lines: `+---+`, if its cells are square.
void write_maze_text(MazeFigure figure, Sink& sink, const Context& context);

/// A maze of square cells as lines like those, in box-drawing characters.
void write_box_drawing(MazeFigure figure, Sink& sink, const Context& context);

/// Calls `write` for each floor of a maze, under a heading if there are several.
void for_each_floor(MazeFigure figure, Sink& sink, const std::function<void(std::uint32_t)>& write);

/// What stands for a bridge's rail, under which its tunnel passes.
std::string rail_text(bool is_upright, std::size_t columns, bool unicode);

/// How many columns a maze's cell takes: 3, unless its number needs more.
std::size_t cell_columns(MazeFigure figure);
/// A number in the middle of so many columns.
std::string centered_number(std::int32_t number, std::size_t columns);

}  // namespace mizmaze
