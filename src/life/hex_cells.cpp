#include "life/hex_cells.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>

#include "draw/raster.hpp"
#include "draw/rectangles.hpp"
#include "figure/layout.hpp"

namespace mizmaze {
namespace {

constexpr double kRowPitch = std::numbers::sqrt3 / 2;

std::uint32_t cell_pixels(const Style& style, Size cells) {
  return style.cell.value_or(usual_pitch(std::max(cells.width, cells.height), 3, 20));
}

/// A cell's center, in half cells from the left. Where the sides are joined, what slides out on the
/// left comes back on the right, and the picture is a rectangle.
std::int64_t half_column(Size cells, Wrap wrap, std::int64_t x, std::int64_t y) {
  const std::int64_t period = 2 * std::int64_t{cells.width};
  const bool is_ring = wrap == Wrap::Ring || wrap == Wrap::Torus;
  return is_ring ? ((2 * x - y) % period + period) % period : 2 * x - y + cells.height - 1;
}

void add_hexagon(Path& path, Point center, double width) {
  const double half = width / 2;
  const double side = width / std::numbers::sqrt3;
  std::array<Point, 6> corners{{{0, -side},
                                {half, -side / 2},
                                {half, side / 2},
                                {0, side},
                                {-half, side / 2},
                                {-half, -side / 2}}};
  for (Point& corner : corners) corner = corner + center;
  path.add_polygon(corners);
}

}  // namespace

bool can_show_hexagons(Size cells, const Style& style) {
  constexpr std::uint64_t kMostCells = 1 << 22;
  constexpr std::uint32_t kLongestSide = 5000;
  return cells.area() <= kMostCells && std::max(cells.width, cells.height) <= kLongestSide &&
         cell_pixels(style, cells) > 1;
}

bool shows_hexagons(LifeFigure figure, Size cells) {
  const Pattern& pattern = figure.subject();
  return pattern.rule.is_hexagonal() && can_show_hexagons(cells, figure.style());
}

Size hexagons_picture_size(Size cells, Wrap wrap, const Style& style) {
  const double cell = cell_pixels(style, cells);
  // The first row reaches farthest, unless the second comes back round a ring.
  const std::int64_t last_column = std::max(half_column(cells, wrap, cells.width - 1, 0),
                                            half_column(cells, wrap, 0, cells.height > 1 ? 1 : 0));
  return checked_picture_size(
      std::llround(std::ceil(static_cast<double>(last_column + 2) / 2 * cell)),
      std::llround(std::ceil((cells.height + 1.0 / 3) * kRowPitch * cell)));
}

Scene paint_hexagons(LifeFigure figure, StateRows rows, const std::vector<Color>& colors) {
  const auto& pattern = figure.subject();
  const Wrap wrap = pattern.corner ? Wrap::None : pattern.wrap;
  const auto [width, height] = rows.size();
  const double cell = cell_pixels(figure.style(), rows.size());
  // Large cells stand a little apart. Small ones overlap, so that no hairline shows between them.
  const double drawn = cell >= 8 ? 0.92 * cell : cell + 0.4;

  PathsByColor paths;
  for (std::uint32_t y = 0; y < height; ++y) {
    const std::span<const std::uint8_t> states = rows.bytes(y);
    for (std::uint32_t x = 0; x < width; ++x) {
      if (states[x] == 0) continue;
      const std::int64_t column = half_column(rows.size(), wrap, x, y);
      const Point center{static_cast<double>(column + 1) / 2, (y + 2.0 / 3) * kRowPitch};
      add_hexagon(paths[colors[states[x]]], center * cell, drawn);
    }
  }
  Scene scene{hexagons_picture_size(rows.size(), wrap, figure.style()), colors.front()};
  paths.move_to(scene);
  return scene;
}

}  // namespace mizmaze
