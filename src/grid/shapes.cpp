// A shape decides which cells exist, so it must come out alike everywhere. It is made of polygons
// with plain arithmetic alone: no graphics library, and no sine but our own.

#include "grid/shapes.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <vector>

#include "grid/grid.hpp"
#include "grid/tiling.hpp"
#include "grid/vectors.hpp"

namespace mizmaze {
namespace {

using Polygon = std::vector<Point>;

/// Clockwise from the top.
Point on_circle(double turns, double radius) {
  return {radius * sine(turns), -radius * cosine(turns)};
}

template <typename Curve>
Polygon trace(int corners, Curve curve) {
  Polygon polygon;
  for (int i = 0; i < corners; ++i) polygon.push_back(curve(static_cast<double>(i) / corners));
  return polygon;
}

constexpr int kSmooth = 720;

Polygon regular(int corners, double radius = 1) {
  return trace(corners, [=](double t) { return on_circle(t, radius); });
}

/// The right half from top to bottom, and its mirror image.
Polygon symmetric(Polygon half) {
  for (std::size_t i = half.size(); i-- > 0;) half.push_back({-half[i].x, half[i].y});
  return half;
}

Point on_heart(double t) {
  return {16 * sine(t) * sine(t) * sine(t),
          -(13 * cosine(t) - 5 * cosine(2 * t) - 2 * cosine(3 * t) - cosine(4 * t))};
}

/// The left of a circle, and then back along a flatter curve between the same two tips.
Point on_moon(double t) {
  constexpr double kTip = 0.13;
  if (t < 0.5) return on_circle(kTip - 2 * t * (0.5 + 2 * kTip), 1);
  const Point tip = on_circle(kTip, 1);
  const Point bite = on_circle(0.5 + (t - 0.5), 1);
  return {tip.x + 0.85 * bite.x, -tip.y * bite.y};
}

/// A second polygon is a hole in the first.
Silhouette outline_of(Shape shape) {
  switch (shape) {
    case Shape::Circle:
      return {regular(kSmooth)};
    case Shape::Heart:
      return {trace(kSmooth, on_heart)};
    case Shape::Star:
      return {trace(10, [](double t) { return on_circle(t, cosine(5 * t) > 0 ? 1 : 0.5); })};
    case Shape::Diamond:
      return {regular(4)};
    case Shape::Triangle:
      return {regular(3)};
    case Shape::Hexagon:
      return {regular(6)};
    case Shape::Ring:
      return {regular(kSmooth), regular(kSmooth, 0.42)};
    case Shape::Cross:
      return {symmetric({{1, -2.6}, {1, -1}, {2.6, -1}, {2.6, 1}, {1, 1}, {1, 2.6}})};
    case Shape::Moon:
      return {trace(kSmooth, on_moon)};
    case Shape::Flower:
      return {trace(kSmooth, [](double t) {
        return on_circle(t, 0.58 + 0.42 * std::sqrt(std::abs(cosine(3 * t))));
      })};
    case Shape::Tree:
      return {symmetric({{0, 0}, {5, 6}, {3, 6}, {7.5, 12}, {5, 12}, {10, 18}, {2, 18}, {2, 22}})};
    case Shape::House:
      return {symmetric({{0, 0}, {11, 9}, {8.5, 9}, {8.5, 20}, {2, 20}, {2, 14}})};
  }
  return {};
}

void fit(Silhouette& outline, Point box) {
  const auto [left, right] = std::ranges::minmax(outline.front(), {}, &Point::x);
  const auto [top, bottom] = std::ranges::minmax(outline.front(), {}, &Point::y);
  const double scale = std::min(box.x / (right.x - left.x), box.y / (bottom.y - top.y));
  const Point middle{(left.x + right.x) / 2, (top.y + bottom.y) / 2};
  for (Polygon& polygon : outline) {
    for (Point& corner : polygon) {
      corner = (corner - middle) * scale + box * 0.5;
    }
  }
}

}  // namespace

// By Taylor's series.
double sine(double turns) {
  const double angle = 2 * std::numbers::pi * (turns - std::floor(turns + 0.5));
  double sum = 0;
  double term = angle;
  for (int power = 1; power < 30; power += 2) {
    sum += term;
    term *= -angle * angle / ((power + 1) * (power + 2));
  }
  return sum;
}

double cosine(double turns) {
  return sine(turns + 0.25);
}

Size mask_picture_size(const Grid& grid) {
  const Point extent = grid.is_lattice() ? Point{1.0 * grid.width(), 1.0 * grid.height()}
                                         : own_tiling(grid).floor_extent;
  const double pixels = std::clamp(std::floor(2048 / std::max(extent.x, extent.y)),
                                   grid.is_lattice() ? 1.0 : 2.0, 5.0);
  return {static_cast<std::uint32_t>(std::round(extent.x * pixels)),
          static_cast<std::uint32_t>(std::round(extent.y * pixels))};
}

Silhouette silhouette_of(Shape shape, Point box) {
  Silhouette outline = outline_of(shape);
  fit(outline, box);
  for (Polygon& polygon : outline) {
    Mass mass;
    for (std::size_t i = 2; i < polygon.size(); ++i)
      mass.add_triangle(polygon.front(), polygon[i - 1], polygon[i]);
    const bool is_hole = &polygon != &outline.front();
    if ((mass.weight < 0) != is_hole) std::ranges::reverse(polygon);
  }
  return outline;
}

BitPlane draw_shape(Shape shape, Size picture) {
  Silhouette outline = outline_of(shape);
  fit(outline, {1.0 * picture.width, 1.0 * picture.height});
  return draw_silhouette(outline, picture);
}

BitPlane draw_silhouette(const Silhouette& silhouette, Size picture, double pixels) {
  // Each line is looked at once, and tells the rows that it crosses.
  std::vector<std::vector<std::uint32_t>> crossings(picture.height);
  for (const Polygon& polygon : silhouette) {
    Point from = polygon.back() * pixels;
    for (const Point corner : polygon) {
      const Point to = corner * pixels;
      const auto [top, bottom] = std::minmax(from.y, to.y);
      for (auto row = static_cast<std::uint32_t>(std::max(0.0, top - 1));
           row < picture.height && row + 0.5 < bottom; ++row) {
        const double y = row + 0.5;
        if (y < top) continue;
        const double x = from.x + (to.x - from.x) * (y - from.y) / (to.y - from.y);
        crossings[row].push_back(
            static_cast<std::uint32_t>(std::clamp(x + 0.5, 0.0, 1.0 * picture.width)));
      }
      from = to;
    }
  }
  BitPlane inside(picture);
  for (std::uint32_t row = 0; row < picture.height; ++row) {
    std::ranges::sort(crossings[row]);
    for (std::size_t i = 0; i + 1 < crossings[row].size(); i += 2)
      inside.set_run(crossings[row][i], crossings[row][i + 1], row);
  }
  return inside;
}

Size size_for_extent(GridKind kind, double width, double height, std::uint32_t step) {
  const auto whole = [&](double cells) {
    return step * static_cast<std::uint32_t>(std::clamp(std::round(cells / step), 1.0, 5000.0));
  };
  if (kind == GridKind::Polar)
    return {whole(std::max(width, height) / 2), whole(std::max(width, height) / 2)};
  if (kind == GridKind::Hex) return {whole(width), whole(height * 2 / std::numbers::sqrt3)};
  if (kind == GridKind::Triangle)
    return {whole(width / 0.7), whole(height / 0.7 / std::numbers::sqrt3)};
  return {whole(width), whole(height)};
}

}  // namespace mizmaze
