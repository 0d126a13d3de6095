#pragma once

#include <memory>

#include "figure/figure_of.hpp"
#include "figure/outlines.hpp"
#include "figure/painter.hpp"

namespace mizmaze {

std::unique_ptr<const Painter> painter_of_snowflake(FigureOf<Snowflake> figure);
std::unique_ptr<const Outlines> outlines_of_snowflake(FigureOf<Snowflake> figure);

}  // namespace mizmaze
