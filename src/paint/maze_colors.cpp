#include "paint/maze_colors.hpp"

#include <algorithm>
#include <numbers>

#include "grid/block_form.hpp"
#include "paint/color.hpp"

namespace mizmaze {

MazeColors::MazeColors(const Figure& figure, const Context& context)
    : maze_(std::get<Maze>(figure.subject())), findings_(figure.findings(context)) {
  set_colors_.assign(findings_.number.size() + 1, kWhite);
  for (CellId cell = 0; cell < findings_.number.size(); ++cell) {
    const auto number = static_cast<std::uint32_t>(findings_.number[cell]);
    if (number == cell + 1 || set_colors_[number] != kWhite) continue;
    set_colors_[number] = to_color(oklch(0.88, 0.1, number * std::numbers::phi));
  }
}

Color MazeColors::cell(CellId cell) const {
  return is_plain() ? kWhite : set_colors_[findings_.number[cell]];
}

Color MazeColors::block(std::uint32_t x, std::uint32_t y) const {
  const Grid& grid = maze_.grid();
  const CellId nearest =
      std::min(y / 2, grid.height() - 1) * grid.width() + std::min(x / 2, grid.width() - 1);
  return BlockForm(maze_).is_wall(x, y) ? ink() : cell(nearest);
}

void MazeColors::read_blocks(std::uint32_t y, std::span<Color> row) const {
  for (std::uint32_t x = 0; x < row.size(); ++x) row[x] = block(x, y);
}

}  // namespace mizmaze
