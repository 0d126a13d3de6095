#include "paint/maze_colors.hpp"

#include <array>

namespace mizmaze {

MazeColors::MazeColors(const Figure& figure, const Context& context)
    : style_(figure.style()),
      grid_(std::get<Maze>(figure.subject()).grid()),
      blocks_(std::get<Maze>(figure.subject())),
      cells_(grid_, style_, figure.findings(context)),
      walls_(style_, figure.findings(context)) {}

MazeColors::Sides MazeColors::sides_of(std::uint32_t x, std::uint32_t y) const {
  const bool is_east = x % 2 == 0;
  const std::uint32_t line = is_east ? x / 2 : y / 2;
  const std::uint32_t lines = is_east ? grid_.width() : grid_.height();
  const auto cell_at = [&](std::uint32_t index) {
    return is_east ? y / 2 * grid_.width() + index : index * grid_.width() + x / 2;
  };
  const bool wraps =
      is_east ? joins_left_and_right(grid_.wrap()) : joins_top_and_bottom(grid_.wrap());
  if (!wraps && (line == 0 || line == lines)) {
    const CellId inside = cell_at(line == 0 ? 0 : lines - 1);
    return {inside, inside, kOutline};
  }
  const CellId before = cell_at(line == 0 ? lines - 1 : line - 1);
  return {before, cell_at(line == lines ? 0 : line),
          2 * EdgeId{before} + (is_east ? kEastEdge : kSouthEdge)};
}

CornerId MazeColors::corner_at(std::uint32_t x, std::uint32_t y) const {
  return CornerId{y / 2} * (grid_.width() + 1) + x / 2;
}

Color MazeColors::post(std::uint32_t x, std::uint32_t y) const {
  if (style_.wall_color != WallColoring::Detour) return walls_.post(corner_at(x, y), {});
  std::array<EdgeId, 4> standing{};
  std::size_t count = 0;
  const auto look_at = [&](std::uint32_t wall_x, std::uint32_t wall_y) {
    if (blocks_.is_wall(wall_x, wall_y)) standing[count++] = sides_of(wall_x, wall_y).edge;
  };
  const std::uint32_t right = 2 * grid_.width();
  const std::uint32_t bottom = 2 * grid_.height();
  const bool wraps_x = joins_left_and_right(grid_.wrap());
  const bool wraps_y = joins_top_and_bottom(grid_.wrap());
  if (x > 0 || wraps_x) look_at((x > 0 ? x : right) - 1, y);
  if (x < right || wraps_x) look_at(x < right ? x + 1 : 1, y);
  if (y > 0 || wraps_y) look_at(x, (y > 0 ? y : bottom) - 1);
  if (y < bottom || wraps_y) look_at(x, y < bottom ? y + 1 : 1);
  return walls_.post(corner_at(x, y), std::span(standing).first(count));
}

Color MazeColors::block(std::uint32_t x, std::uint32_t y, double t) const {
  if (x % 2 == 1 && y % 2 == 1) return cell(y / 2 * grid_.width() + x / 2);
  if (x % 2 == 0 && y % 2 == 0) return post(x, y);
  const Sides sides = sides_of(x, y);
  if (!blocks_.is_wall(x, y)) return cells_.passage(sides.before, sides.after, t);
  return walls_.wall(sides.edge, corner_at(x, y), corner_at(x + 1, y + 1));
}

void MazeColors::read_blocks(std::uint32_t y, std::span<Color> row) const {
  for (std::uint32_t x = 0; x < row.size(); ++x) row[x] = block(x, y);
}

std::vector<Key> MazeColors::keys() const {
  std::vector<Key> keys = cells_.keys();
  if (colors_walls()) keys.push_back(walls_.key());
  return keys;
}

}  // namespace mizmaze
