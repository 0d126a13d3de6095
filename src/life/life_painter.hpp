#pragma once

#include <memory>

#include "figure/figure_of.hpp"
#include "figure/forecast.hpp"
#include "figure/painter.hpp"

namespace mizmaze {

std::unique_ptr<const Painter> painter_of_pattern(LifeFigure figure);

/// For a pattern on a bounded grid.
std::shared_ptr<const Forecast> forecast_pattern(const GridLayout& grid, const Rule& rule,
                                                 std::uint32_t frames);

}  // namespace mizmaze
