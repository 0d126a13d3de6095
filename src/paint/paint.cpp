#include "paint/paint.hpp"

#include <algorithm>

#include "base/limits.hpp"
#include "paint/color.hpp"
#include "paint/legend.hpp"
#include "paint/maze_colors.hpp"
#include "paint/maze_patchwork.hpp"
#include "paint/state_picture.hpp"
#include "paint/state_rows.hpp"
#include "paint/tilesets/sheet.hpp"
#include "paint/tilesets/tilesets.hpp"

namespace mizmaze {
namespace {

bool is_colored_maze(const Figure& figure) {
  return has_coloring(figure.style()) || figure.style().numbers;
}

void add_numbers(Scene& scene, const Field& numbers, const Layout& layout,
                 const MazeColors& colors) {
  const std::uint32_t width = layout.columns.count() / 2;
  const auto digits = static_cast<double>(std::to_string(numbers.size()).size());
  const double font_size = layout.cell * std::min(0.5, 1.3 / digits);
  for (CellId cell = 0; cell < numbers.size(); ++cell) {
    const Point center{layout.columns.start(2 * (cell % width) + 1) + layout.cell / 2.0,
                       layout.rows.start(2 * (cell / width) + 1) + layout.cell / 2.0};
    scene.items.emplace_back(
        Label{center, font_size, std::to_string(numbers[cell]), text_color_on(colors.cell(cell))});
  }
}

Scene paint_picture(const Figure& figure, const Context& context) {
  if (uses_tiles(figure.style())) return paint_tiles(figure, context);
  const Layout layout = lay_out(figure);
  if (!is_colored_maze(figure)) {
    const std::vector<Color> colors = state_colors(figure);
    Scene scene{layout.pixels, colors.front()};
    add_states(scene, figure.subject(), layout, colors);
    return scene;
  }
  Scene scene = patchwork_scene(maze_patchwork(figure, layout, context));
  if (figure.style().numbers) {
    add_numbers(scene, figure.findings(context).number, layout, MazeColors(figure, context));
  }
  return scene;
}

}  // namespace

Scene paint_scene(const Figure& figure, const Context& context) {
  const Subject& subject = figure.subject();
  const auto* maze = std::get_if<Maze>(&subject);
  limits::check_cells(
      maze != nullptr ? maze->grid().cell_count() : StateRows(subject).size().area(),
      limits::kVectorCells, "a picture made of shapes");
  Scene scene = paint_picture(figure, context);
  if (figure.style().legend) add_legend(scene, MazeColors(figure, context).keys());
  return scene;
}

std::optional<Raster> paint_raster(const Figure& figure, const Context& context) {
  const bool has_legend = figure.style().legend;
  if (figure.style().numbers) return std::nullopt;
  if (figure.style().sheet && !has_legend) return sheet_raster(figure, context);
  if (uses_tiles(figure.style())) return std::nullopt;
  const Layout layout = lay_out(figure);
  if (has_legend && layout.pixels.width < kLeastLegendWidth) return std::nullopt;
  if (is_colored_maze(figure)) return patchwork_raster(maze_patchwork(figure, layout, context));
  return state_raster(figure.subject(), layout, state_colors(figure));
}

Scene paint_legend(const Figure& figure, std::uint32_t width, const Context& context) {
  const MazeColors colors(figure, context);
  Scene scene{{width, 0}, colors.background()};
  add_legend(scene, colors.keys());
  return scene;
}

}  // namespace mizmaze
