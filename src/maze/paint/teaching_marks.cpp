#include "maze/paint/teaching_marks.hpp"

#include <algorithm>

#include "draw/color.hpp"
#include "draw/style_rules.hpp"
#include "figure/figure.hpp"
#include "grid/topology.hpp"
#include "maze/paint/projection.hpp"
#include "maze/paper/trail.hpp"

namespace mizmaze {
namespace {

void add_trail(Scene& scene, MazeFigure figure, const FloorPlan& plan, const Projection& projection,
               const Context& context) {
  const Style& style = figure.style();
  const std::vector<std::string> labels =
      trail_labels(figure.subject(), style.trail, style.seed, context);
  const bool needs_disks =
      has_coloring(style) || uses_tiles(style) || style.solve || style.background;
  const double font_size = label_size(labels, (needs_disks ? 0.9 : 1) * projection.room);
  for (CellId cell = 0; cell < labels.size(); ++cell) {
    if (labels[cell].empty()) continue;
    const Point center = projection(plan.center(cell));
    if (needs_disks)
      scene.items.emplace_back(Fill{Path().add_circle(center, 0.44 * projection.room), kWhite});
    scene.items.emplace_back(Label{center, font_size, labels[cell], kBlack});
  }
}

Point middle_of_wall(const Grid& grid, const FloorPlan& plan, EdgeId wall) {
  const CellId cell = cells_of(grid, wall).value().front();
  unsigned side = 0;
  while (edge_on_side(grid, cell, side) != wall) ++side;
  return plan.gate(cell, side);
}

/// A cross on each refused wall, and a ring round the latest. Both also read in black and white.
void add_verdicts(Scene& scene, const Grid& grid, const Findings& findings, const FloorPlan& plan,
                  const Projection& projection) {
  constexpr Color kRefused = rgb(0xd92d20);
  constexpr Color kOpened = rgb(0x12874a);
  const double arm = 0.13 * projection.pitch;
  const double line = 0.055 * projection.pitch;
  for (const EdgeId wall : findings.refused_walls) {
    const Point at = projection(middle_of_wall(grid, plan, wall));
    Path cross;
    for (const Point half : {Point{arm, arm}, Point{arm, -arm}})
      cross.add_line(at - half, at + half);
    scene.items.emplace_back(Stroke{cross, kWhite, 2.2 * line});
    scene.items.emplace_back(Stroke{cross, kRefused, line});
  }
  if (!findings.tried_wall) return;
  const bool is_refused = std::ranges::count(findings.refused_walls, *findings.tried_wall) > 0;
  const Point at = projection(middle_of_wall(grid, plan, *findings.tried_wall));
  scene.items.emplace_back(
      Stroke{Path().add_circle(at, 2 * arm), is_refused ? kRefused : kOpened, line});
}

}  // namespace

bool has_teaching_marks(MazeFigure figure) {
  return !figure.style().trail.is_empty() ||
         (has_wash(figure) && findings_of(figure, {}).tried_wall);
}

void add_teaching_marks(Scene& scene, MazeFigure figure, const Context& context) {
  if (!has_teaching_marks(figure)) return;
  const FloorPlan plan(figure.subject(), figure.style().wall_shape);
  const Projection projection = projection_of(figure, context);
  if (has_wash(figure)) {
    // A maze that is still being carved or searched has no solution to write along.
    add_verdicts(scene, figure.subject().grid(), findings_of(figure, context), plan, projection);
  } else {
    add_trail(scene, figure, plan, projection, context);
  }
}

}  // namespace mizmaze
