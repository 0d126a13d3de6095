#include "paint/paint.hpp"

#include <algorithm>

#include "base/output_limits.hpp"
#include "grid/elementary_sheet.hpp"
#include "grid/tiling.hpp"
#include "paint/caves/cave_colors.hpp"
#include "paint/caves/cave_picture.hpp"
#include "paint/color.hpp"
#include "paint/figure.hpp"
#include "paint/hex_cells.hpp"
#include "paint/legend.hpp"
#include "paint/maze_colors.hpp"
#include "paint/maze_patchwork.hpp"
#include "paint/plan_picture.hpp"
#include "paint/population_plot.hpp"
#include "paint/projection.hpp"
#include "paint/snowflakes/snowflake_picture.hpp"
#include "paint/state_picture.hpp"
#include "paint/state_rows.hpp"
#include "paint/tilesets/sheet.hpp"
#include "paint/tilesets/tilesets.hpp"

namespace mizmaze {
namespace {

/// Whether the picture is more than the states of its subject.
bool needs_patchwork(const Figure& figure) {
  const auto* maze = std::get_if<Maze>(&figure.subject());
  return maze != nullptr && (has_coloring(figure.style()) || figure.style().numbers ||
                             has_wash(figure) || maze->grid().presence() != nullptr);
}

/// How a lattice's solution and ends are drawn.
enum class Marking : std::uint8_t { None, Shapes, Blocks };

Marking marking_of(const Figure& figure, const Layout& layout) {
  constexpr std::uint32_t kLeastCell = 4;
  if (!has_marks(figure)) return Marking::None;
  if (layout.cell >= kLeastCell) return Marking::Shapes;
  // An end that small would only be a stray pixel in the block form.
  return figure.style().solve ? Marking::Blocks : Marking::None;
}

/// Whether marks are worth giving up streaming for.
bool is_small(const Figure& figure, std::uint32_t pitch) {
  constexpr std::uint64_t kMostCells = 1 << 17;
  constexpr std::uint64_t kLongestSide = 1 << 14;
  const Size cells = std::get<Maze>(figure.subject()).grid().size();
  return cells.area() <= kMostCells &&
         std::uint64_t{pitch} * std::max(cells.width, cells.height) <= kLongestSide;
}

void add_numbers(Scene& scene, const Figure& figure, const Projection& projection,
                 const Context& context) {
  if (!figure.style().numbers) return;
  const Field& numbers = findings_of(figure, context).number;
  const MazeColors colors(figure, context);
  const auto tiling = tiling_of(std::get<Maze>(figure.subject()).grid());
  const auto digits = static_cast<double>(std::to_string(numbers.size()).size());
  const double font_size = projection.room * std::min(0.5, 1.3 / digits);
  for (CellId cell = 0; cell < numbers.size(); ++cell) {
    if (numbers[cell] == kNoValue) continue;
    scene.items.emplace_back(Label{projection(tiling->centers[cell]), font_size,
                                   std::to_string(numbers[cell]),
                                   text_color_on(colors.cell(cell))});
  }
}

const Elementary* as_sheet(const Figure& figure) {
  const auto* history = std::get_if<Elementary>(&figure.subject());
  return history != nullptr && history->panel ? history : nullptr;
}

void add_rule_numbers(Scene& scene, Size panel, double cell, Color ink) {
  const ElementarySheet sheet{panel};
  const double room = sheet.caption_height();
  for (std::uint32_t rule = 0; rule < 256; ++rule) {
    const CellPosition corner = sheet.corner_of(rule);
    const Point center{corner.x + panel.width / 2.0, corner.y - 0.38 * room};
    scene.items.emplace_back(Label{center * cell, 0.6 * room * cell, std::to_string(rule), ink});
  }
}

Projection blocks_projection(const Layout& layout) {
  const double half_wall = layout.wall / 2.0;
  return {.origin = {layout.columns.start(1) - half_wall, layout.rows.start(1) - half_wall},
          .pitch = 1.0 * layout.cell + layout.wall,
          .room = 1.0 * layout.cell};
}

Scene paint_blocks(const Figure& figure, const Context& context) {
  const Layout layout = lay_out(figure);
  const Marking marking = marking_of(figure, layout);
  Scene scene;
  if (needs_patchwork(figure) || marking == Marking::Blocks) {
    scene = patchwork_scene(maze_patchwork(figure, layout, marking == Marking::Blocks, context));
  } else {
    const std::vector<Color> colors = state_colors(figure);
    scene = {layout.pixels, colors.front()};
    add_states(scene, figure.subject(), layout, colors);
    if (const Elementary* sheet = as_sheet(figure))
      add_rule_numbers(scene, *sheet->panel, layout.cell, colors[1]);
  }
  const Projection projection = blocks_projection(layout);
  if (marking == Marking::Shapes) add_marks(scene, figure, projection, context);
  add_numbers(scene, figure, projection, context);
  return scene;
}

Scene paint_picture(const Figure& figure, const Context& context) {
  if (const auto* flake = std::get_if<Snowflake>(&figure.subject())) {
    return outlined_snowflake_scene(*flake, figure.style());
  }
  if (needs_cave_picture(figure)) return cave_scene(figure, context);
  if (shows_hexagons(figure)) return paint_hexagons(figure);
  if (uses_tiles(figure.style())) return paint_tiles(figure, context);
  const auto* maze = std::get_if<Maze>(&figure.subject());
  if (maze == nullptr || has_block_form(*maze)) return paint_blocks(figure, context);
  return paint_lines(figure, line_sizes(*maze, figure.style()), context);
}

void add_keys(Scene& scene, const Figure& figure, const Context& context) {
  if (std::holds_alternative<Cave>(figure.subject())) {
    add_legend(scene, CaveColors(figure, context).keys());
  } else {
    add_legend(scene, MazeColors(figure, context).keys());
  }
}

}  // namespace

Scene paint_lines(const Figure& figure, LineSizes sizes, const Context& context) {
  auto [scene, projection] = paint_plan(figure, sizes, context);
  add_marks(scene, figure, projection, context);
  add_numbers(scene, figure, projection, context);
  return std::move(scene);
}

Projection projection_of(const Figure& figure, const Context& context) {
  const Maze& maze = std::get<Maze>(figure.subject());
  if (uses_tiles(figure.style())) return tiles_projection(figure);
  if (has_block_form(maze)) return blocks_projection(lay_out(figure));
  return paint_plan(figure, line_sizes(maze, figure.style()), context).projection;
}

Scene paint_scene(const Figure& figure, const Context& context) {
  if (figure.style().plot) return paint_population(figure, context);
  const Subject& subject = figure.subject();
  const auto* maze = std::get_if<Maze>(&subject);
  limits::check_shapes(maze != nullptr ? maze->grid().cell_count()
                                       : StateRows(subject).size().area());
  Scene scene = paint_picture(figure, context);
  if (figure.style().legend) add_keys(scene, figure, context);
  return scene;
}

std::optional<Raster> paint_raster(const Figure& figure, const Context& context) {
  if (figure.style().plot) return std::nullopt;
  if (shows_hexagons(figure) || as_sheet(figure) != nullptr) return std::nullopt;
  const bool has_legend = figure.style().legend;
  const auto* maze = std::get_if<Maze>(&figure.subject());
  if (figure.style().numbers || (maze != nullptr && !has_block_form(*maze))) return std::nullopt;
  if (figure.style().tileset_image && !has_legend &&
      !(has_marks(figure) && is_small(figure, sheet_pitch(figure.style())))) {
    return sheet_raster(figure, context);
  }
  if (uses_tiles(figure.style())) return std::nullopt;
  const Layout layout = lay_out(figure);
  if (has_legend && layout.pixels.width < kLeastLegendWidth) return std::nullopt;
  if (needs_cave_picture(figure)) return cave_raster(figure, context);
  const Marking marking = marking_of(figure, layout);
  if (marking == Marking::Shapes && is_small(figure, layout.cell + layout.wall))
    return std::nullopt;
  if (needs_patchwork(figure) || marking != Marking::None) {
    return patchwork_raster(maze_patchwork(figure, layout, marking != Marking::None, context));
  }
  return state_raster(figure.subject(), layout, state_colors(figure));
}

Scene paint_legend(const Figure& figure, std::uint32_t width, const Context& context) {
  Scene scene{{width, 0}, state_colors(figure).front()};
  add_keys(scene, figure, context);
  return scene;
}

}  // namespace mizmaze
