#include "cave/paint/aid_marks.hpp"

#include <algorithm>
#include <cstdint>
#include <utility>

#include "analysis/jumper.hpp"
#include "draw/color.hpp"

namespace mizmaze {
namespace {

constexpr Color kPlankColor = rgb(0xd98a35);
constexpr Color kPlankEdge = rgb(0x59330f);
constexpr Color kLadderColor = rgb(0x9a5b1e);

Point corner_of_area(const Bounds& area) {
  return {static_cast<double>(area.corner.x), static_cast<double>(area.corner.y)};
}

}  // namespace

Marks aid_marks(const SideView& side) {
  Marks marks;
  const auto add = [&](const BitPlane& plane, char letter, Color color) {
    for (CellId cell = 0; cell < plane.size().area(); ++cell) {
      if (plane.get(cell % plane.width(), cell / plane.width()))
        marks.push_back({cell, letter, color});
    }
  };
  add(side.platforms, '=', kPlankColor);
  add(side.ladders, 'H', kLadderColor);
  return marks;
}

std::vector<Stroke> aid_strokes(const SideView& side, double cell_pixels) {
  // In cells. A plank's top is that of its cells.
  constexpr double kPlank = 0.5;
  constexpr double kRail = 0.15;
  Path planks;
  for (const Bounds& platform : platforms_of(side)) {
    const Point left = corner_of_area(platform) + Point{kPlank / 2, kPlank / 2};
    planks.add_line(left, left + Point{platform.size.width - kPlank, 0});
  }
  Path ladders;
  for (const Bounds& ladder : ladders_of(side)) {
    const Point top = corner_of_area(ladder);
    for (const double x : {kRail, 1 - kRail})
      ladders.add_line(top + Point{x, 0}, top + Point{x, 1.0 * ladder.size.height});
    for (std::uint32_t rung = 0; rung < 2 * ladder.size.height; ++rung) {
      const double y = 0.25 + 0.5 * rung;
      ladders.add_line(top + Point{kRail, y}, top + Point{1 - kRail, y});
    }
  }
  planks.scale_and_shift(cell_pixels, {});
  ladders.scale_and_shift(cell_pixels, {});
  return {{planks, kPlankEdge, std::max(1.0, kPlank * cell_pixels)},
          {planks, kPlankColor, 0.55 * kPlank * cell_pixels},
          {std::move(ladders), kLadderColor, std::max(0.6, kRail * cell_pixels)}};
}

}  // namespace mizmaze
