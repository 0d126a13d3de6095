#pragma once

#include "figure/figure_of.hpp"
#include "formats/data/saved_form.hpp"

namespace mizmaze {

void save_maze(MazeFigure figure, JsonWriter& json, const Context& context);
Maze read_saved_maze(const FlatJson& json);

}  // namespace mizmaze
