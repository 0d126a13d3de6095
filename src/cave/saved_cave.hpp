#pragma once

#include "figure/figure_of.hpp"
#include "formats/data/saved_form.hpp"

namespace mizmaze {

void save_cave(CaveFigure figure, JsonWriter& json, const Context& context);
Cave read_saved_cave(const FlatJson& json);

}  // namespace mizmaze
