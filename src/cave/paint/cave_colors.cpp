#include "cave/paint/cave_colors.hpp"

#include <array>

#include "analysis/cave_floor.hpp"
#include "draw/style_rules.hpp"
#include "figure/figure.hpp"
#include "figure/state_picture.hpp"
#include "grid/grid.hpp"

namespace mizmaze {

std::vector<Color> cave_state_colors(const Style& style) {
  return colors_of_states(style, {rgb(0xf0e4cc), rgb(0x3a312c)});
}

CaveColors::CaveColors(CaveFigure figure, const Context& context)
    : cave_(figure.subject()), style_(figure.style()), plain_(cave_state_colors(style_)) {
  if (has_wash(figure)) wash_ = findings_of(figure, context).wash;
  if (!has_coloring(style_)) return;
  if (style_.color == Coloring::Longest) style_.background = floor();
  // One region is often most of the picture, which a strong color would swamp.
  if (style_.color == Coloring::Region && style_.palette.empty()) style_.palette = "pastel";
  const Findings& findings = findings_of(figure, context);
  if (findings.legend_source) return;
  BitPlane open = cave_.walls;
  open.invert();
  const Grid grid({.size = open.size()});
  tints_.emplace(with_presence(grid, std::move(open)), style_, findings);
}

void CaveColors::read_cells(std::uint32_t y, std::span<Color> row) const {
  for (std::uint32_t x = 0; x < row.size(); ++x) {
    row[x] = cave_.walls.get(x, y) ? rock() : floor_at(y * cave_.walls.width() + x);
  }
}

void CaveColors::read_ground(std::uint32_t y, std::span<Color> row) const {
  constexpr std::array<std::array<std::int64_t, 2>, 9> kNearestFirst{
      {{0, 0}, {1, 0}, {0, 1}, {-1, 0}, {0, -1}, {1, 1}, {-1, 1}, {1, -1}, {-1, -1}}};
  const CaveFloor floor(cave_);
  for (std::uint32_t x = 0; x < row.size(); ++x) {
    row[x] = rock();
    for (const auto& [right, down] : kNearestFirst) {
      const std::optional<CellId> cell = floor.at(x + right, y + down);
      if (!cell) continue;
      row[x] = floor_at(*cell);
      break;
    }
  }
}

}  // namespace mizmaze
