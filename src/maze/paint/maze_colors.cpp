#include "maze/paint/maze_colors.hpp"

#include <array>

#include "figure/figure.hpp"
#include "maze/paint/marks.hpp"

namespace mizmaze {

MazeColors::MazeColors(MazeFigure figure, const Context& context)
    : style_(figure.style()),
      maze_(figure.subject()),
      cells_(maze_.grid(), style_, findings_of(figure, context)),
      walls_(maze_.grid(), style_, findings_of(figure, context)),
      marks_(figure, context) {
  if (maze_.grid().layout().kind == GridKind::Square) go_to_floor(0);
}

Color MazeColors::post(std::uint32_t x, std::uint32_t y) const {
  const CornerId corner = floor().corner_at(x, y);
  if (style_.wall_color != WallColoring::Detour) return walls_.post(corner, {});
  std::array<EdgeId, 4> standing{};
  std::size_t count = 0;
  const auto look_at = [&](std::uint32_t wall_x, std::uint32_t wall_y) {
    if (!floor().is_wall(wall_x, wall_y)) return;
    standing[count++] = floor().sides_of(wall_x, wall_y).edge.value_or(kOutline);
  };
  const std::uint32_t right = floor().size().width - 1;
  const std::uint32_t bottom = floor().size().height - 1;
  const Wrap wrap = maze_.grid().wrap();
  if (x > 0) look_at(x - 1, y);
  if (x < right) look_at(x + 1, y);
  if ((x == 0 || x == right) && joins_left_and_right(wrap)) {
    look_at(x == 0 ? right - 1 : 1, is_twisted(wrap) ? bottom - y : y);
  }
  if (y > 0 || joins_top_and_bottom(wrap)) look_at(x, (y > 0 ? y : bottom) - 1);
  if (y < bottom || joins_top_and_bottom(wrap)) look_at(x, y < bottom ? y + 1 : 1);
  return walls_.post(corner, std::span(standing).first(count));
}

Color MazeColors::block(std::uint32_t x, std::uint32_t y, double t) const {
  if (floor().is_outside(x, y)) return background();
  if (x % 2 == 1 && y % 2 == 1) return cell(floor().cell_at(x, y));
  if (x % 2 == 0 && y % 2 == 0) return post(x, y);
  const SquareFloor::Sides sides = floor().sides_of(x, y);
  if (!floor().is_wall(x, y)) return passage(sides.before, sides.after, t);
  return walls_.wall(sides.edge.value_or(kOutline), floor().corner_at(x, y),
                     floor().corner_at(x + 1, y + 1));
}

Color MazeColors::marked_block(std::uint32_t x, std::uint32_t y, double t) const {
  bool is_on_solution = false;
  if (x % 2 == 1 && y % 2 == 1) {
    if (const Mark* mark = marks_.mark_at(floor().cell_at(x, y))) return mark->color;
    is_on_solution = marks_.is_on_solution(floor().cell_at(x, y));
  } else if (style_.solve && x % 2 != y % 2 && !floor().is_outside(x, y) &&
             !floor().is_wall(x, y)) {
    // A shortest path takes every passage that joins two of its cells.
    const SquareFloor::Sides sides = floor().sides_of(x, y);
    is_on_solution = marks_.is_on_solution(sides.before) && marks_.is_on_solution(sides.after);
  }
  return is_on_solution ? solution_color(style_) : block(x, y, t);
}

std::vector<Key> MazeColors::keys() const {
  std::vector<Key> keys = cells_.keys();
  if (colors_walls()) keys.push_back(walls_.key());
  return keys;
}

}  // namespace mizmaze
