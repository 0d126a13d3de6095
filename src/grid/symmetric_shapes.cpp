// Rows of hexagons or triangles are seldom symmetric about the middle of their box. So a shape is
// centered on the nearest mirror lines of the cells, and each cell is judged on one side of those.

#include <algorithm>
#include <cmath>
#include <map>
#include <numbers>
#include <utility>

#include "grid/grid.hpp"
#include "grid/shapes.hpp"
#include "grid/vectors.hpp"

namespace mizmaze {
namespace {

/// Of the triangles of a triangle grid.
constexpr double kHalfSide = 0.7;
constexpr double kRowHeight = kHalfSide * std::numbers::sqrt3;
/// Keeps a center that lies on the shape's edge from being decided by its last digit.
constexpr double kHair = 1e-6;

struct Placed {
  Silhouette silhouette;
  /// Where the middle of its box lies on the grid. Its own corners are measured from there.
  Point middle;
};

Silhouette about_middle(Silhouette silhouette, Point box) {
  for (std::vector<Point>& polygon : silhouette) {
    for (Point& corner : polygon) corner = corner - box * 0.5;
  }
  return silhouette;
}

/// The mirror lines cross at the center of a hexagon or an octagon, and at a corner of triangles.
Point mirror_point(const Tiling& tiling, GridKind kind) {
  const Point middle = tiling.floor_extent * 0.5;
  const auto away = [&](Point point) { return std::llround(length_of(point - middle) / kHair); };
  return std::ranges::min(kind == GridKind::Triangle ? tiling.corners : tiling.centers, {}, away);
}

/// The largest triangle whose sides run along the cells' own.
Placed whole_triangle(Size size) {
  // Its apex is a corner of the cells, and those lie where x + y is odd.
  const std::uint32_t column = (size.width + 1) / 2;
  const std::uint32_t most_rows = std::max(1U, std::min(column, size.height));
  std::uint32_t top = (size.height - most_rows) / 2;
  if ((column + top) % 2 == 0) ++top;
  const double rows = std::min(most_rows, size.height - std::min(top, size.height));
  const Point half{rows * kHalfSide, rows * kRowHeight / 2};
  return {{{{0, -half.y}, half, {-half.x, half.y}}},
          {column * kHalfSide, top * kRowHeight + half.y}};
}

Placed place_shape(Shape shape, const Grid& grid) {
  const GridKind kind = grid.layout().kind;
  if (shape == Shape::Triangle && kind == GridKind::Triangle) return whole_triangle(grid.size());
  const Tiling& tiling = own_tiling(grid);
  const Point middle = mirror_point(tiling, kind);
  const Point rest = tiling.floor_extent - middle;
  Point box{2 * std::min(middle.x, rest.x), 2 * std::min(middle.y, rest.y)};
  if (shape != Shape::Hexagon || kind == GridKind::Octagon)
    return {about_middle(silhouette_of(shape, box), box), middle};
  // A hexagon that lies on a side has all six along the rows of these cells.
  const double row = kind == GridKind::Hex ? std::numbers::sqrt3 / 2 : kRowHeight;
  const double beyond = kind == GridKind::Hex ? 0.25 : 0;
  const double rows = std::min(box.y, box.x * std::numbers::sqrt3 / 2) / 2 / row;
  const double height = 2 * row * (std::floor(rows - beyond + kHair) + beyond);
  box = {height, 2 * height};
  Silhouette hexagon = about_middle(silhouette_of(shape, box), box);
  for (Point& corner : hexagon.front()) corner = turned_clockwise(corner);
  return {std::move(hexagon), middle};
}

/// Where a row's line crosses the silhouette, from the left.
std::vector<double> crossings_at(const Silhouette& silhouette, double y) {
  std::vector<double> crossings;
  for (const std::vector<Point>& polygon : silhouette) {
    Point from = polygon.back();
    for (const Point to : polygon) {
      if ((from.y <= y) != (to.y <= y))
        crossings.push_back(from.x + (to.x - from.x) * (y - from.y) / (to.y - from.y));
      from = to;
    }
  }
  std::ranges::sort(crossings);
  return crossings;
}

/// Whether a cell's mirror image is on the grid too. Rows of hexagons and triangles end unevenly.
bool has_mirror_image(Point offset, Point middle, const Tiling& tiling, GridKind kind) {
  const double half_cell = kind == GridKind::Triangle ? kHalfSide : 0.5;
  const double room = std::min(middle.x, tiling.floor_extent.x - middle.x);
  return std::abs(offset.x) + half_cell < room + kHair;
}

}  // namespace

BitPlane symmetric_presence(Shape shape, const Grid& grid) {
  const Tiling& tiling = own_tiling(grid);
  const auto [silhouette, middle] = place_shape(shape, grid);
  BitPlane presence({tiling.cell_count(), 1});
  std::map<std::int64_t, std::vector<double>> rows;
  for (CellId cell = 0; cell < tiling.cell_count(); ++cell) {
    const Point offset = tiling.centers[cell % tiling.cells_per_floor()] - middle;
    const auto [row, is_new] = rows.try_emplace(std::llround(offset.y * 1000));
    if (is_new) row->second = crossings_at(silhouette, offset.y * (1 - kHair) + kHair * kHair);
    const double x = shape == Shape::Moon ? offset.x : std::abs(offset.x) - kHair;
    const auto crossed = std::ranges::upper_bound(row->second, x) - row->second.begin();
    presence.set(cell, 0,
                 crossed % 2 == 1 && has_mirror_image(offset, middle, tiling, grid.layout().kind));
  }
  return presence;
}

}  // namespace mizmaze
