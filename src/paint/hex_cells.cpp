#include "paint/hex_cells.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>

#include "paint/layout.hpp"
#include "paint/raster.hpp"
#include "paint/rectangles.hpp"
#include "paint/state_picture.hpp"
#include "paint/state_rows.hpp"

namespace mizmaze {
namespace {

constexpr double kRowPitch = std::numbers::sqrt3 / 2;

std::uint32_t cell_pixels(const Figure& figure, Size cells) {
  return figure.style().cell.value_or(usual_pitch(std::max(cells.width, cells.height), 3, 20));
}

/// A cell's center, in half cells from the left. Where the sides are joined, what slides out on the
/// left comes back on the right, and the picture is a rectangle.
std::int64_t half_column(const Pattern& pattern, std::int64_t x, std::int64_t y) {
  const std::int64_t period = 2 * std::int64_t{pattern.cells.width()};
  const bool is_ring =
      !pattern.corner && (pattern.wrap == Wrap::Ring || pattern.wrap == Wrap::Torus);
  return is_ring ? ((2 * x - y) % period + period) % period
                 : 2 * x - y + pattern.cells.height() - 1;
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

bool shows_hexagons(const Figure& figure) {
  constexpr std::uint64_t kMostCells = 1 << 22;
  constexpr std::uint32_t kLongestSide = 5000;
  const auto* pattern = std::get_if<Pattern>(&figure.subject());
  if (pattern == nullptr || !pattern->rule.is_hexagonal()) return false;
  const Size size = pattern->cells.size();
  return size.area() <= kMostCells && std::max(size.width, size.height) <= kLongestSide &&
         cell_pixels(figure, size) > 1;
}

Scene paint_hexagons(const Figure& figure) {
  const auto& pattern = std::get<Pattern>(figure.subject());
  StateRows rows = StateRows::for_picture(figure.subject());
  const auto [width, height] = rows.size();
  const double cell = cell_pixels(figure, rows.size());
  // Large cells stand a little apart. Small ones overlap, so that no hairline shows between them.
  const double drawn = cell >= 8 ? 0.92 * cell : cell + 0.4;
  const std::vector<Color> colors = state_colors(figure);

  PathsByColor paths;
  std::int64_t last_column = 0;
  for (std::uint32_t y = 0; y < height; ++y) {
    const std::span<const std::uint8_t> states = rows.bytes(y);
    for (std::uint32_t x = 0; x < width; ++x) {
      const std::int64_t column = half_column(pattern, x, y);
      last_column = std::max(last_column, column);
      if (states[x] == 0) continue;
      const Point center{static_cast<double>(column + 1) / 2, (y + 2.0 / 3) * kRowPitch};
      add_hexagon(paths[colors[states[x]]], center * cell, drawn);
    }
  }
  Scene scene{
      checked_picture_size(std::llround(std::ceil(static_cast<double>(last_column + 2) / 2 * cell)),
                           std::llround(std::ceil((height + 1.0 / 3) * kRowPitch * cell))),
      colors.front()};
  paths.move_to(scene);
  return scene;
}

}  // namespace mizmaze
