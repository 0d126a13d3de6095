#pragma once

#include "draw/scene.hpp"
#include "figure/figure_of.hpp"

// What a lesson adds to a maze's picture: a trail's letters or numbers, and Kruskal's verdicts.

namespace mizmaze {

bool has_teaching_marks(MazeFigure figure);
void add_teaching_marks(Scene& scene, MazeFigure figure, const Context& context);

}  // namespace mizmaze
