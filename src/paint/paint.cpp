#include "paint/paint.hpp"

#include <algorithm>

#include "base/limits.hpp"
#include "paint/color.hpp"
#include "paint/maze_colors.hpp"
#include "paint/rectangles.hpp"
#include "paint/state_picture.hpp"
#include "paint/state_rows.hpp"

namespace mizmaze {
namespace {

void add_numbers(Scene& scene, const Field& numbers, const Layout& layout) {
  const std::uint32_t width = layout.columns.count() / 2;
  const auto digits = static_cast<double>(std::to_string(numbers.size()).size());
  const double font_size = layout.cell * std::min(0.5, 1.3 / digits);
  for (CellId cell = 0; cell < numbers.size(); ++cell) {
    const Point center{layout.columns.start(2 * (cell % width) + 1) + layout.cell / 2.0,
                       layout.rows.start(2 * (cell / width) + 1) + layout.cell / 2.0};
    scene.items.emplace_back(Label{center, font_size, std::to_string(numbers[cell]), kBlack});
  }
}

}  // namespace

Scene paint_scene(const Figure& figure, const Context& context) {
  const Subject& subject = figure.subject();
  const auto* maze = std::get_if<Maze>(&subject);
  limits::check_cells(
      maze != nullptr ? maze->grid().cell_count() : StateRows(subject).size().area(),
      limits::kVectorCells, "a picture made of shapes");
  const Layout layout = lay_out(figure);
  const std::vector<Color> colors = state_colors(subject);
  Scene scene{layout.pixels, colors.front()};
  if (!figure.style().numbers) {
    add_states(scene, subject, layout, colors);
    return scene;
  }
  const MazeColors maze_colors(figure, context);
  add_rectangles(scene, layout,
                 [&](std::uint32_t y, std::span<Color> row) { maze_colors.read_blocks(y, row); });
  add_numbers(scene, figure.findings(context).number, layout);
  return scene;
}

std::optional<Raster> paint_raster(const Figure& figure, const Context& /*context*/) {
  if (figure.style().numbers) return std::nullopt;
  return state_raster(figure.subject(), lay_out(figure), state_colors(figure.subject()));
}

}  // namespace mizmaze
