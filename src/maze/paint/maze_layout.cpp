#include "maze/paint/maze_layout.hpp"

#include <algorithm>
#include <cmath>

#include "base/errors.hpp"
#include "draw/style_rules.hpp"
#include "grid/grid.hpp"
#include "grid/polygons.hpp"
#include "grid/tiling.hpp"
#include "grid/wrap.hpp"
#include "maze/paint/floor_plan.hpp"

namespace mizmaze {
namespace {

/// A pitch is a cell and a wall, in pixels.
struct Proportions {
  std::uint32_t least_pitch;
  std::uint32_t largest_pitch;
  /// How many times a wall goes into the pitch.
  double walls_in_pitch;
};

/// Whatever has the colors gets the room. At two pixels a cell, half of it would be wall.
Proportions usual_proportions(Size cells, const Style& style) {
  constexpr std::uint32_t kPosterPixels = 4096;
  const std::uint32_t side = std::max(cells.width, cells.height);
  const std::uint32_t least = std::clamp(kPosterPixels / side, 3U, 5U);
  if (!has_coloring(style)) return {2, 40, 8};
  if (!has_wall_coloring(style)) return {least, 64, colors_every_cell(style) ? 4.0 : 5.0};
  if (has_cell_coloring(style)) return {least, 64, 3};
  constexpr std::uint32_t kWalkableSide = 128;
  return {least, 64, side <= kWalkableSide ? 2.3 : 1.8};
}

/// Smooth lines need more pixels than crisp ones, and a bridge needs room beside its deck.
Proportions plan_proportions(const GridLayout& layout, bool has_bridges, Size cells,
                             const Style& style) {
  const GridKind kind = layout.kind;
  // Curves need more pixels still, and walls that swell need them most.
  const std::uint32_t finest = kind == GridKind::Voronoi && layout.splits == 0 ? 18 : 12;
  constexpr std::uint32_t kPosterPixels = 8192;
  Proportions usual = usual_proportions(cells, style);
  usual.least_pitch = std::clamp(kPosterPixels / std::max(cells.width, cells.height), 5U, finest);
  usual.largest_pitch = std::max(usual.largest_pitch, 48U);
  if (has_bridges) usual.walls_in_pitch = 2.8;
  if (kind != GridKind::Square) {
    usual.walls_in_pitch *= (has_coloring(style) ? 1.15 : 1) / corridor_width(kind);
  }
  if (kind == GridKind::Circuits) usual.walls_in_pitch = 4.5;
  if (style.line) usual.walls_in_pitch = 2.4;
  return usual;
}

/// In units of the distance between two cells, with all floors side by side.
Size cells_across(const GridLayout& layout) {
  const auto [width, height] = extent_of(layout);
  return {static_cast<std::uint32_t>(std::ceil(width)) << layout.splits,
          static_cast<std::uint32_t>(std::ceil(height)) << layout.splits};
}

}  // namespace

LineSizes line_sizes(const GridLayout& layout, bool has_bridges, const Style& style) {
  constexpr std::uint32_t kPitchForNumbers = 40;
  const Size cells = cells_across(layout);
  const bool has_blocks = is_drawn_in_blocks(layout, has_bridges, style);
  const Proportions usual = has_blocks ? usual_proportions(cells, style)
                                       : plan_proportions(layout, has_bridges, cells, style);
  const std::uint32_t pitch = fitting_pitch(
      cells, style.numbers ? kPitchForNumbers : usual.least_pitch, usual.largest_pitch);
  const auto thickness = [](double pixels) {
    return std::max(1U, static_cast<std::uint32_t>(pixels));
  };
  const std::uint32_t usual_wall = thickness(pitch / usual.walls_in_pitch + 0.35);
  // The sizes are those of a cell before a labyrinth splits it.
  const double walls_in_pitch = usual.walls_in_pitch * (1 << layout.splits);
  const std::uint32_t cell = style.cell.value_or((pitch << layout.splits) - usual_wall);
  return {cell,
          style.wall.value_or(style.cell ? thickness(cell / (walls_in_pitch - 1)) : usual_wall)};
}

LineSizes line_sizes(const Maze& maze, const Style& style) {
  const Grid& grid = maze.grid();
  const LineSizes usual = line_sizes(grid.layout(), !maze.bridges().empty(), style);
  if (!draws_a_picture(grid)) return usual;
  // A wider margin would pale the picture's edge.
  constexpr double kMargin = 0.22;
  if (style.wall) return {usual.cell, usual.wall, kMargin};
  // The picture's own pen takes the wall's place, and the pitch stays.
  const double pen = own_tiling(grid).shading.pen * usual.pitch() / kPolygonUnit;
  const auto wall = static_cast<std::uint32_t>(std::clamp(std::round(pen), 1.0, usual.pitch() - 1));
  return {usual.cell + usual.wall - wall, wall, kMargin};
}

bool is_drawn_in_blocks(const GridLayout& layout, bool has_bridges, const Style& style) {
  return layout.kind == GridKind::Square && layout.floors == 1 && !has_bridges && !style.line &&
         layout.surface == Surface::Flat && !walls_flow(layout, style.wall_shape);
}

void check_lines_fit(const Grid& grid, const Style& style) {
  const GridLayout& layout = grid.layout();
  const bool is_round = layout.kind == GridKind::Polar || layout.kind == GridKind::Circuits;
  const bool is_solid = layout.surface != Surface::Flat;
  const bool flows = walls_flow(layout, style.wall_shape);
  if (flows && is_round)
    throw bad_input("--wall-shape flowing is not for rings or circuits, which are round already");
  if (uses_tiles(style) && (flows || style.line || is_solid))
    throw bad_input(
        "--tileset does not go with --wall-shape flowing, --line or --surface; leave one out");
  if ((style.net || style.turn != 0) && !is_solid)
    throw bad_input("--net and --turn apply only with --surface");
  if (style.net && layout.surface == Surface::Sphere)
    throw bad_input(
        "a sphere has no --net, since paper cannot wrap it; use --surface cube, or write stl");
  if (is_solid && !style.net && (flows || style.line || style.numbers))
    throw bad_input("--wall-shape flowing, --line and --numbers are for flat pictures; add --net");
  if (style.wall_color == WallColoring::Picture &&
      (!draws_a_picture(grid) || own_tiling(grid).shading.colors.empty()))
    throw bad_input(
        "--wall-color picture needs the picture's colors; give it together with --picture FILE");
}

Layout lay_out_blocks(const GridLayout& grid, LineSizes sizes) {
  const auto [cell, wall, margin] = sizes;
  return with_rulers(cell, wall,
                     Ruler::walled(grid.size.width, cell, wall, joins_left_and_right(grid.wrap)),
                     Ruler::walled(grid.size.height, cell, wall, joins_top_and_bottom(grid.wrap)));
}

}  // namespace mizmaze
