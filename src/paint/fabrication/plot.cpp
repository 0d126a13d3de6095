#include <algorithm>
#include <map>

#include "analysis/regions.hpp"
#include "base/errors.hpp"
#include "paint/color.hpp"
#include "paint/fabrication/maze_lines.hpp"
#include "paint/fabrication/solid.hpp"
#include "paint/fabrication/strokes.hpp"
#include "paint/fabrication/toolpaths.hpp"
#include "paint/figure.hpp"
#include "paint/maze_colors.hpp"
#include "paint/print/page.hpp"

namespace mizmaze {
namespace {

constexpr double kUsualPen = 0.4;
/// The palettes are made for a dark ground.
constexpr double kDarkerOnPaper = 0.25;
constexpr Color kLoopColor = rgb(0x2352c9);

void append(Polylines& lines, const Polylines& more) {
  lines.insert(lines.end(), more.begin(), more.end());
}

/// Lines cannot show what passes under what, so woven walls are drawn round, with rails between.
Polylines woven_walls(const Maze& maze, const FloorPlan& plan) {
  constexpr double kWall = 0.3;
  Polylines walls = wall_lines(maze, plan);
  Polylines rails;
  for (const Bridge& bridge : maze.bridges()) {
    const Point along = bridge.tunnel_runs_east ? Point{0, 1} : Point{1, 0};
    const Point center = plan.center(bridge.cell);
    for (const Point aside : {Point{along.y, along.x}, Point{-along.y, -along.x}}) {
      const Point middle = center + aside * ((1 - kWall) / 2);
      rails.push_back({middle - along * ((1 - kWall) / 2), middle + along * ((1 - kWall) / 2)});
      for (const double end : {-0.5, 0.5}) {
        const Point post = center + aside * 0.5 + along * end;
        walls.push_back({post, post});
      }
    }
  }
  // Rails join a ring where it starts, so `square_walls` would give other strokes than saved plots
  // have.
  append(rails, Area::along_straight(walls, kWall).rings());
  return rails;
}

/// A labyrinth has no junctions, and is its corridors.
bool is_labyrinth(const Graph& graph) {
  constexpr Node kLeastCells = 16;
  for (Node node = 0; node < graph.size(); ++node) {
    if (graph.has(node) && graph.degree(node) > 2) return false;
  }
  return graph.size() >= kLeastCells;
}

const Field& colored_field(const Style& style, const Findings& findings) {
  if (style.color == Coloring::Tree || style.shade == Shade::Tree) return findings.tree;
  if (style.color == Coloring::Distance) return findings.distance;
  return style.color == Coloring::None ? findings.depth : findings.flood;
}

/// A pen for each band of the coloring, in the color of the band's middle. A loop or a region
/// keeps to one pen, so that it stays one stroke.
std::vector<ToolLayer> corridor_layers(const Figure& figure, const FloorPlan& plan,
                                       const Context& context) {
  const Maze& maze = std::get<Maze>(figure.subject());
  const Style& style = figure.style();
  const Graph graph(maze);
  const bool is_colored = has_cell_coloring(style);
  if (!is_colored && !is_labyrinth(graph)) return {};
  const bool is_by_region =
      !is_colored || style.color == Coloring::Loop || style.color == Coloring::Region;
  const Field field = is_by_region ? Regions(graph, context).of_node
                                   : colored_field(style, findings_of(figure, context));
  const std::int64_t values = std::ranges::max(field) + 1;
  const std::int64_t pens = is_colored ? style.physical.pens : 1;
  const MazeColors colors(figure, context);
  std::map<std::int64_t, std::vector<std::pair<std::int32_t, CellId>>> cells_by_pen;
  for (CellId cell = 0; cell < field.size(); ++cell) {
    if (field[cell] == kNoValue || (is_colored && !colors.colors_cell(cell))) continue;
    cells_by_pen[is_by_region ? field[cell] % pens : field[cell] * pens / values].emplace_back(
        field[cell], cell);
  }
  std::vector<ToolLayer> layers;
  for (auto& [pen, cells] : cells_by_pen) {
    Polylines pieces;
    for (const auto& [value, cell] : cells) append(pieces, corridor_lines(maze, plan, cell));
    std::ranges::sort(cells);
    layers.push_back({"corridors",
                      is_colored
                          ? darken(colors.cell(cells[cells.size() / 2].second), kDarkerOnPaper)
                          : kLoopColor,
                      pieces});
  }
  return layers;
}

/// Rings round the ends that have no door, and arrowheads on stairs.
Polylines mark_lines(const Maze& maze, const FloorPlan& plan) {
  Path path;
  for (const EndMark& end : end_marks(maze)) {
    path.add_circle(plan.center(end.cell), 0.25);
    if (!end.is_start) path.add_circle(plan.center(end.cell), 0.12);
  }
  for (CellId cell = 0; maze.grid().layout().floors > 1 && cell < maze.grid().cell_count();
       ++cell) {
    const auto [up, down] = stairs_at(maze, cell);
    for (const double sign : {-1.0, 1.0}) {
      if (!(sign < 0 ? up : down)) continue;
      const Point base = plan.center(cell) + Point{0, 0.05 * sign};
      path.add_polygon(
          std::array{base - Point{0.18, 0}, base + Point{0.18, 0}, base + Point{0, 0.25 * sign}});
    }
  }
  return flatten(path);
}

std::vector<ToolLayer> layers_in_cells(const Figure& figure, const Context& context) {
  const Color ink = figure.style().ink.value_or(kBlack);
  std::vector<ToolLayer> layers;
  if (const auto* maze = std::get_if<Maze>(&figure.subject())) {
    const FloorPlan plan(maze->grid());
    layers = corridor_layers(figure, plan, context);
    Polylines walls = maze->bridges().empty() ? wall_lines(*maze, plan) : woven_walls(*maze, plan);
    append(walls, mark_lines(*maze, plan));
    layers.insert(layers.begin(), {"walls", ink, std::move(walls)});
  } else {
    layers.push_back(
        {"outlines", ink, material_in_cells(figure, context).simplified(0.01).rings()});
  }
  layers.push_back({"solution", rgb(0xe5322d), route_lines(figure, context)});
  std::erase_if(layers, [](const ToolLayer& layer) { return layer.lines.empty(); });
  for (ToolLayer& layer : layers) layer.lines = join_strokes(layer.lines);
  return layers;
}

}  // namespace

Toolpaths plot(const Figure& figure, const Context& context) {
  check_can_outline(figure.subject(), "a plot");
  const PhysicalOptions& physical = figure.style().physical;
  Toolpaths paths{.line_width = physical.wall.value_or(kUsualPen),
                  .layers = layers_in_cells(figure, context)};
  if (paths.layers.empty()) throw no_answer("there is nothing to plot: no cell is wall or alive");
  Polylines corners;
  for (const ToolLayer& layer : paths.layers) corners.push_back(ring_of(bounds_of(layer.lines)));
  const Box bounds = bounds_of(corners);
  paths.sheet = turned_paper(physical, bounds.size);
  const Box room = printable_box(paths.sheet, physical.margin).inset(paths.line_width / 2);
  const bool is_maze = std::holds_alternative<Maze>(figure.subject());
  double pitch = largest_scale(bounds.size, room);
  if (physical.cell) pitch = *physical.cell + (is_maze ? paths.line_width : 0);
  if (physical.width) pitch = *physical.width / bounds.size.x;
  check_fits(bounds.size * pitch, room);
  if (is_maze && pitch < 2 * paths.line_width) {
    throw bad_input(
        "the maze is too dense to plot: its cells are {:.2g} mm, and the pen is {:.2g} mm wide\n"
        "use a larger --paper, a smaller --size, or give a finer pen as --wall",
        pitch, paths.line_width);
  }
  for (ToolLayer& layer : paths.layers)
    scale_and_shift(layer.lines, pitch, room.center() - bounds.center() * pitch);
  return paths;
}

}  // namespace mizmaze
