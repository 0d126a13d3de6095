#include "paint/layout.hpp"

#include <algorithm>

#include "paint/raster.hpp"
#include "paint/state_rows.hpp"
#include "paint/style_rules.hpp"

namespace mizmaze {
namespace {

/// About the longer side of a picture whose sizes are left to us.
constexpr std::uint32_t kUsualPixels = 1280;

std::uint32_t fitting_pitch(Size cells, std::uint32_t least, std::uint32_t most) {
  return std::clamp(kUsualPixels / std::max(cells.width, cells.height), least, most);
}

Layout with_rulers(std::uint32_t cell, std::uint32_t wall, Ruler columns, Ruler rows) {
  return {cell, wall, columns, rows, checked_picture_size(columns.length(), rows.length())};
}

/// A pitch is a cell and a wall, in pixels.
struct Proportions {
  std::uint32_t least_pitch;
  std::uint32_t largest_pitch;
  /// How many times a wall goes into the pitch.
  double walls_in_pitch;
};

/// Whatever has the colors gets the room. At two pixels a cell, half of it would be wall.
Proportions usual_proportions(const Grid& grid, const Style& style) {
  constexpr std::uint32_t kPosterPixels = 4096;
  const std::uint32_t side = std::max(grid.width(), grid.height());
  const std::uint32_t least = std::clamp(kPosterPixels / side, 3U, 5U);
  if (!has_coloring(style)) return {2, 40, 8};
  if (!has_wall_coloring(style)) return {least, 64, colors_every_cell(style) ? 4.0 : 5.0};
  if (has_cell_coloring(style)) return {least, 64, 3};
  constexpr std::uint32_t kWalkableSide = 128;
  return {least, 64, side <= kWalkableSide ? 2.3 : 1.8};
}

Layout lay_out_maze(const Grid& grid, const Style& style) {
  constexpr std::uint32_t kPitchForNumbers = 40;
  const Proportions usual = usual_proportions(grid, style);
  const std::uint32_t pitch = fitting_pitch(
      grid.size(), style.numbers ? kPitchForNumbers : usual.least_pitch, usual.largest_pitch);
  const auto thickness = [](double pixels) {
    return std::max(1U, static_cast<std::uint32_t>(pixels));
  };
  const std::uint32_t usual_wall = thickness(pitch / usual.walls_in_pitch + 0.35);
  const std::uint32_t cell = style.cell.value_or(pitch - usual_wall);
  const std::uint32_t wall =
      style.wall.value_or(style.cell ? thickness(cell / (usual.walls_in_pitch - 1)) : usual_wall);
  return with_rulers(cell, wall,
                     Ruler::walled(grid.width(), cell, wall, joins_left_and_right(grid.wrap())),
                     Ruler::walled(grid.height(), cell, wall, joins_top_and_bottom(grid.wrap())));
}

Layout lay_out_cells(Size size, const Style& style) {
  constexpr std::uint32_t kLargestCell = 16;
  const std::uint32_t cell = style.cell.value_or(fitting_pitch(size, 1, kLargestCell));
  return with_rulers(cell, 0, Ruler::even(size.width, cell), Ruler::even(size.height, cell));
}

}  // namespace

Layout lay_out(const Figure& figure) {
  if (const auto* maze = std::get_if<Maze>(&figure.subject())) {
    return lay_out_maze(maze->grid(), figure.style());
  }
  return lay_out_cells(StateRows(figure.subject()).size(), figure.style());
}

}  // namespace mizmaze
