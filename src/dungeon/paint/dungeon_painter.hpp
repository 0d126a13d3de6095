#pragma once

#include <memory>

#include "figure/figure_of.hpp"
#include "figure/painter.hpp"

namespace mizmaze {

std::unique_ptr<const Painter> painter_of_dungeon(DungeonFigure figure);

}  // namespace mizmaze
