// Each row of pixels is cut by several lines, along which the covered stretches are exact.

#include "formats/substitutes/coverage.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>
#include <vector>

namespace mizmaze {
namespace {

constexpr int kLinesInRow = 8;

struct Border {
  Point top;
  double bottom;
  /// The change in x for each step down.
  double slope;
  int winding;
};

std::vector<Border> borders_of(const Polygons& polygons) {
  std::vector<Border> borders;
  for (const std::vector<Point>& polygon : polygons) {
    for (std::size_t i = 0; i < polygon.size(); ++i) {
      const Point a = polygon[i];
      const Point b = polygon[(i + 1) % polygon.size()];
      if (a.y == b.y) continue;
      const bool falls = a.y < b.y;
      borders.push_back(
          {falls ? a : b, std::max(a.y, b.y), (b.x - a.x) / (b.y - a.y), falls ? 1 : -1});
    }
  }
  std::ranges::sort(borders, {}, [](const Border& border) { return border.top.y; });
  return borders;
}

/// Gathers the changes in coverage from each pixel to the next.
class RowCoverage {
 public:
  RowCoverage(std::uint32_t left, std::uint32_t right)
      : left_(left), width_(right - left), changes_(width_ + 2) {}

  void add_line(std::span<const Border> borders, double y) {
    crossings_.clear();
    for (const Border& border : borders) {
      if (y < border.top.y || y >= border.bottom) continue;
      crossings_.emplace_back(border.top.x + (y - border.top.y) * border.slope, border.winding);
    }
    std::ranges::sort(crossings_);
    int winding = 0;
    for (const auto& [x, turn] : crossings_) {
      if (winding == 0) add_change(x, 1.0F / kLinesInRow);
      winding += turn;
      if (winding == 0) add_change(x, -1.0F / kLinesInRow);
    }
  }

  void flush(std::uint32_t y, const CoverageSink& sink) {
    std::partial_sum(changes_.begin(), changes_.end(), changes_.begin());
    sink(left_, y, std::span(changes_).first(width_));
    std::ranges::fill(changes_, 0.0F);
  }

 private:
  void add_change(double x, float change) {
    const double place = std::clamp<double>(x - left_, 0, width_);
    const auto pixel = static_cast<std::size_t>(place);
    const auto missed = static_cast<float>(place - std::floor(place));
    changes_[pixel] += change * (1 - missed);
    changes_[pixel + 1] += change * missed;
  }

  std::uint32_t left_;
  std::uint32_t width_;
  std::vector<float> changes_;
  std::vector<std::pair<double, int>> crossings_;
};

std::uint32_t pixel_at(double place, std::uint32_t most) {
  return static_cast<std::uint32_t>(std::clamp<double>(place, 0, most));
}

}  // namespace

void scan(const Polygons& polygons, Size size, const CoverageSink& sink) {
  const std::vector<Border> borders = borders_of(polygons);
  if (borders.empty()) return;
  double left = borders.front().top.x;
  double right = left;
  for (const std::vector<Point>& polygon : polygons) {
    for (const Point corner : polygon) {
      left = std::min(left, corner.x);
      right = std::max(right, corner.x);
    }
  }

  RowCoverage row(pixel_at(left, size.width), pixel_at(right + 1, size.width));
  std::vector<Border> active;
  auto next = borders.begin();
  for (std::uint32_t y = pixel_at(next->top.y, size.height); y < size.height; ++y) {
    for (; next != borders.end() && next->top.y < y + 1; ++next) active.push_back(*next);
    std::erase_if(active, [&](const Border& border) { return border.bottom <= y; });
    if (active.empty() && next == borders.end()) return;
    if (active.empty()) continue;
    for (int line = 0; line < kLinesInRow; ++line)
      row.add_line(active, y + (line + 0.5) / kLinesInRow);
    row.flush(y, sink);
  }
}

}  // namespace mizmaze
