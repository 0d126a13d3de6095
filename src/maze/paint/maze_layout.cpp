#include "maze/paint/maze_layout.hpp"

#include <algorithm>
#include <cmath>

#include "draw/style_rules.hpp"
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
Proportions plan_proportions(GridKind kind, bool has_bridges, Size cells, const Style& style) {
  constexpr std::uint32_t kPosterPixels = 8192;
  Proportions usual = usual_proportions(cells, style);
  usual.least_pitch = std::clamp(kPosterPixels / std::max(cells.width, cells.height), 5U, 12U);
  usual.largest_pitch = std::max(usual.largest_pitch, 48U);
  if (has_bridges) usual.walls_in_pitch = 2.8;
  if (kind != GridKind::Square) {
    usual.walls_in_pitch *= (has_coloring(style) ? 1.15 : 1) / corridor_width(kind);
  }
  return usual;
}

/// In units of the distance between two cells, with all floors side by side.
Size cells_across(const GridLayout& layout) {
  const auto [width, height] = extent_of(layout);
  return {static_cast<std::uint32_t>(std::ceil(width)),
          static_cast<std::uint32_t>(std::ceil(height))};
}

}  // namespace

LineSizes line_sizes(const GridLayout& layout, bool has_bridges, const Style& style) {
  constexpr std::uint32_t kPitchForNumbers = 40;
  const Size cells = cells_across(layout);
  const bool has_blocks = layout.kind == GridKind::Square && layout.floors == 1 && !has_bridges;
  const Proportions usual = has_blocks ? usual_proportions(cells, style)
                                       : plan_proportions(layout.kind, has_bridges, cells, style);
  const std::uint32_t pitch = fitting_pitch(
      cells, style.numbers ? kPitchForNumbers : usual.least_pitch, usual.largest_pitch);
  const auto thickness = [](double pixels) {
    return std::max(1U, static_cast<std::uint32_t>(pixels));
  };
  const std::uint32_t usual_wall = thickness(pitch / usual.walls_in_pitch + 0.35);
  const std::uint32_t cell = style.cell.value_or(pitch - usual_wall);
  return {cell, style.wall.value_or(style.cell ? thickness(cell / (usual.walls_in_pitch - 1))
                                               : usual_wall)};
}

LineSizes line_sizes(const Maze& maze, const Style& style) {
  return line_sizes(maze.grid().layout(), !maze.bridges().empty(), style);
}

Layout lay_out_blocks(const GridLayout& grid, LineSizes sizes) {
  const auto [cell, wall] = sizes;
  return with_rulers(cell, wall,
                     Ruler::walled(grid.size.width, cell, wall, joins_left_and_right(grid.wrap)),
                     Ruler::walled(grid.size.height, cell, wall, joins_top_and_bottom(grid.wrap)));
}

}  // namespace mizmaze
