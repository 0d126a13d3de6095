#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "grid/vectors.hpp"

namespace mizmaze {

struct Pixel {
  int x = 0;
  int y = 0;

  bool operator==(const Pixel&) const = default;
  friend constexpr Pixel operator+(Pixel a, Pixel b) { return {a.x + b.x, a.y + b.y}; }
  Point center() const { return {x + 0.5, y + 0.5}; }
};

inline Pixel pixel_under(Point point) {
  return {static_cast<int>(std::floor(point.x)), static_cast<int>(std::floor(point.y))};
}

/// North, east, south and west.
inline constexpr std::array<Pixel, 4> kSideSteps{{{0, -1}, {1, 0}, {0, 1}, {-1, 0}}};
/// Clockwise from the north, so that sides are at even places and corners at odd ones.
inline constexpr std::array<Pixel, 8> kRingSteps{
    {{0, -1}, {1, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}}};

/// `right` and `bottom` are just outside.
struct PixelBox {
  int left = 0;
  int top = 0;
  int right = 0;
  int bottom = 0;

  int width() const { return right - left; }
  int height() const { return bottom - top; }
  int longer_side() const { return std::max(width(), height()); }
  int shorter_side() const { return std::min(width(), height()); }
  bool is_empty() const { return shorter_side() <= 0; }
  double area() const { return is_empty() ? 0 : static_cast<double>(width()) * height(); }
  Point center() const { return {(left + right) / 2.0, (top + bottom) / 2.0}; }

  bool has(Pixel pixel) const {
    return pixel.x >= left && pixel.y >= top && pixel.x < right && pixel.y < bottom;
  }

  PixelBox grown(int by) const { return {left - by, top - by, right + by, bottom + by}; }
  PixelBox overlap(const PixelBox& other) const {
    return {std::max(left, other.left), std::max(top, other.top), std::min(right, other.right),
            std::min(bottom, other.bottom)};
  }
  void include(const PixelBox& other) {
    *this = is_empty() ? other
                       : PixelBox{std::min(left, other.left), std::min(top, other.top),
                                  std::max(right, other.right), std::max(bottom, other.bottom)};
  }
  void include(Pixel pixel) { include({pixel.x, pixel.y, pixel.x + 1, pixel.y + 1}); }
};

/// A value for each pixel, row by row.
template <typename Value>
struct PixelPlane {
  int width = 0;
  int height = 0;
  std::vector<Value> values;

  PixelPlane() = default;
  PixelPlane(int columns, int rows, Value fill = {})
      : width(columns),
        height(rows),
        values(static_cast<std::size_t>(columns) * static_cast<std::size_t>(rows), fill) {}

  PixelBox box() const { return {0, 0, width, height}; }
  bool has(Pixel pixel) const { return box().has(pixel); }
  std::size_t index_of(Pixel pixel) const {
    return static_cast<std::size_t>(pixel.y) * width + pixel.x;
  }
  Pixel pixel_at(std::size_t index) const {
    return {static_cast<int>(index % width), static_cast<int>(index / width)};
  }

  Value& operator[](Pixel pixel) { return values[index_of(pixel)]; }
  Value operator[](Pixel pixel) const { return values[index_of(pixel)]; }
  /// Zero beyond the edges.
  Value get(Pixel pixel) const { return has(pixel) ? (*this)[pixel] : Value{}; }

  std::span<Value> row(int y) { return std::span(values).subspan(index_of({0, y}), width); }
  std::span<const Value> row(int y) const {
    return std::span(values).subspan(index_of({0, y}), width);
  }
};

using BytePlane = PixelPlane<std::uint8_t>;

template <typename Visit>
void for_each_pixel(const PixelBox& box, const Visit& visit) {
  for (int y = box.top; y < box.bottom; ++y) {
    for (int x = box.left; x < box.right; ++x) visit(Pixel{x, y});
  }
}

/// 1 where the value passes the test, and else 0.
template <typename Value, typename Test>
BytePlane pixels_where(const PixelPlane<Value>& plane, const Test& test) {
  BytePlane chosen(plane.width, plane.height);
  std::ranges::transform(plane.values, chosen.values.begin(),
                         [&](Value value) { return static_cast<std::uint8_t>(test(value)); });
  return chosen;
}

}  // namespace mizmaze
