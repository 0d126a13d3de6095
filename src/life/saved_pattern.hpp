#pragma once

#include "figure/figure_of.hpp"
#include "formats/data/saved_form.hpp"

namespace mizmaze {

void save_pattern(LifeFigure figure, JsonWriter& json, const Context& context);
Pattern read_saved_pattern(const FlatJson& json);

}  // namespace mizmaze
