#include "paint/layout.hpp"

#include <algorithm>

#include "paint/raster.hpp"
#include "paint/state_rows.hpp"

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

Layout lay_out_maze(const Grid& grid, const Style& style) {
  constexpr std::uint32_t kLargestPitch = 40;
  constexpr std::uint32_t kCellsToAWall = 7;
  const std::uint32_t pitch =
      fitting_pitch(grid.size(), style.numbers ? kLargestPitch : 2, kLargestPitch);
  const std::uint32_t usual_wall = std::max(1U, (pitch + 2) / (kCellsToAWall + 1));
  const std::uint32_t cell = style.cell.value_or(pitch - usual_wall);
  const std::uint32_t wall =
      style.wall.value_or(style.cell ? std::max(1U, cell / kCellsToAWall) : usual_wall);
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
