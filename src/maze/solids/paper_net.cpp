#include "maze/solids/paper_net.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "draw/color.hpp"
#include "grid/cube_net.hpp"
#include "grid/vectors.hpp"

namespace mizmaze {
namespace {

/// Clockwise round the cross, in faces. Each of the seven seams has its tab on one of its sides.
constexpr std::array<std::pair<Point, Point>, 7> kCubeTabs{{
    {{1, 1}, {1, 0}},
    {{1, 0}, {2, 0}},
    {{2, 0}, {2, 1}},
    {{4, 1}, {4, 2}},
    {{2, 2}, {2, 3}},
    {{2, 3}, {1, 3}},
    {{1, 3}, {1, 2}},
}};

void add_tab(Path& tabs, Point from, Point to, double width) {
  const Point along = direction_of(to - from) * std::min(width, length_of(to - from) / 3);
  const Point out = turned_clockwise(direction_of(from - to)) * width;
  tabs.add_polygon(std::array{from, from + out + along, to + out - along, to});
}

}  // namespace

double tab_width(const GridLayout& layout) {
  constexpr double kShareOfNet = 0.035;
  return layout.surface == Surface::Flat ? 0 : kShareOfNet * extent_of(layout).x;
}

void add_tabs_and_folds(Scene& scene, const GridLayout& layout, const Projection& projection) {
  constexpr Color kLineGray = rgb(0x9a9a9a);
  if (layout.surface == Surface::Flat) return;
  Path tabs;
  Path folds;
  if (layout.surface == Surface::Cylinder) {
    const Point extent = extent_of(layout);
    add_tab(tabs, {extent.x, 0}, extent, tab_width(layout));
  } else {
    const double side = layout.size.width;
    for (const auto& [from, to] : kCubeTabs)
      add_tab(tabs, from * side, to * side, tab_width(layout));
    for (const CubeFace& face : kCubeFaces)
      folds.add_rectangle(
          Point{static_cast<double>(face.place.x), static_cast<double>(face.place.y)} * side, side,
          side);
  }
  tabs.transform(projection);
  folds.transform(projection);
  const double line = std::max(1.0, projection.pitch / 40);
  scene.items.emplace_back(Fill{tabs, with_alpha(kLineGray, 70)});
  scene.items.emplace_back(Stroke{std::move(tabs), kLineGray, line});
  if (!folds.empty()) scene.items.emplace_back(Stroke{std::move(folds), kLineGray, line});
}

}  // namespace mizmaze
