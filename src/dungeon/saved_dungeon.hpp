#pragma once

#include "figure/figure_of.hpp"
#include "formats/data/saved_form.hpp"

namespace mizmaze {

void save_dungeon(DungeonFigure figure, JsonWriter& json, const Context& context);
Dungeon read_saved_dungeon(const FlatJson& json);

}  // namespace mizmaze
