#include "maze/pictures/gray_plane.hpp"

#include <algorithm>
#include <cmath>
#include <vector>

namespace mizmaze {
namespace {

/// A line's values as steps, which can be averaged between any two places.
class RunningSum {
 public:
  template <typename ValueAt>
  void load(int length, const ValueAt& value_at) {
    sums_.assign(1, 0);
    for (int i = 0; i < length; ++i) sums_.push_back(sums_.back() + value_at(i));
  }

  /// Of the part that lies on the line.
  float mean(double middle, double reach) const {
    const double from = std::max(0.0, middle - reach);
    const double to = std::min(static_cast<double>(sums_.size() - 1), middle + reach);
    return static_cast<float>((sum_to(to) - sum_to(from)) / (to - from));
  }

 private:
  double sum_to(double place) const {
    const std::size_t whole = std::min(static_cast<std::size_t>(place), sums_.size() - 2);
    return sums_[whole] + (sums_[whole + 1] - sums_[whole]) * (place - static_cast<double>(whole));
  }

  std::vector<double> sums_;
};

/// Gives each row this length, with each pixel the mean of what lies within `reach` of it, or under
/// it. The rows come out as columns, so doing this twice does both ways.
template <typename ValueAt>
GrayPlane filtered_and_flipped(int width, int height, const ValueAt& value_at, int length,
                               double reach) {
  GrayPlane flipped(height, length);
  const double step = static_cast<double>(width) / length;
  reach = std::max({reach, step / 2, 0.5});
  RunningSum row;
  for (int y = 0; y < height; ++y) {
    row.load(width, [&](int x) { return value_at(x, y); });
    for (int x = 0; x < length; ++x) flipped[{y, x}] = row.mean((x + 0.5) * step, reach);
  }
  return flipped;
}

GrayPlane filtered_and_flipped(const GrayPlane& plane, int length, double reach = 0) {
  const auto value_at = [&](int x, int y) { return plane[{x, y}]; };
  return filtered_and_flipped(plane.width, plane.height, value_at, length, reach);
}

/// The four pixels round a place, and how far that lies from the near one toward the far one.
struct FourPixels {
  Pixel near;
  Pixel far;
  Point between;
};

FourPixels pixels_round(const GrayPlane& plane, Point share) {
  const double x = std::clamp(share.x * plane.width - 0.5, 0.0, plane.width - 1.0);
  const double y = std::clamp(share.y * plane.height - 0.5, 0.0, plane.height - 1.0);
  const Pixel near{static_cast<int>(x), static_cast<int>(y)};
  return {near,
          {std::min(near.x + 1, plane.width - 1), std::min(near.y + 1, plane.height - 1)},
          {x - near.x, y - near.y}};
}

}  // namespace

double gray_at(const GrayPlane& plane, Point share) {
  const FourPixels four = pixels_round(plane, share);
  const auto in_row = [&](int row) {
    const double left = plane[{four.near.x, row}];
    return left + (plane[{four.far.x, row}] - left) * four.between.x;
  };
  const double upper = in_row(four.near.y);
  return upper + (in_row(four.far.y) - upper) * four.between.y;
}

void add_at(GrayPlane& plane, Point share, double amount) {
  const FourPixels four = pixels_round(plane, share);
  const auto add_to_row = [&](int row, double part) {
    plane[{four.near.x, row}] += static_cast<float>(part * (1 - four.between.x));
    plane[{four.far.x, row}] += static_cast<float>(part * four.between.x);
  };
  add_to_row(four.near.y, amount * (1 - four.between.y));
  add_to_row(four.far.y, amount * four.between.y);
}

Point slope_at(const GrayPlane& plane, Point share) {
  const auto rise = [&](Point half_step) {
    return gray_at(plane, share + half_step) - gray_at(plane, share - half_step);
  };
  return {rise({0.5 / plane.width, 0}), rise({0, 0.5 / plane.height})};
}

void add_scaled(GrayPlane& sum, const GrayPlane& more, double factor) {
  for (std::size_t i = 0; i < sum.values.size(); ++i)
    sum.values[i] += static_cast<float>(factor * more.values[i]);
}

GrayPlane resampled(const GrayPlane& plane, Size size) {
  return filtered_and_flipped(filtered_and_flipped(plane, static_cast<int>(size.width)),
                              static_cast<int>(size.height));
}

GrayPlane resampled(const BitPlane& bits, Size size) {
  const auto value_at = [&](int x, int y) { return bits.get(x, y) ? 1.0 : 0.0; };
  return filtered_and_flipped(
      filtered_and_flipped(static_cast<int>(bits.width()), static_cast<int>(bits.height()),
                           value_at, static_cast<int>(size.width), 0),
      static_cast<int>(size.height));
}

BitPlane bits_above(const GrayPlane& plane, double threshold) {
  BitPlane bits(
      {static_cast<std::uint32_t>(plane.width), static_cast<std::uint32_t>(plane.height)});
  for_each_pixel(plane.box(),
                 [&](Pixel pixel) { bits.set(pixel.x, pixel.y, plane[pixel] > threshold); });
  return bits;
}

GrayPlane blurred(GrayPlane plane, double radius) {
  // Three boxes each way.
  constexpr int kPasses = 6;
  for (int pass = 0; pass < kPasses; ++pass)
    plane = filtered_and_flipped(plane, plane.width, radius);
  return plane;
}

Size scaled_within(Size size, double pixels_a_unit, double most_pixels) {
  const double scale =
      std::min(pixels_a_unit, std::sqrt(most_pixels / static_cast<double>(size.area())));
  const auto side = [&](std::uint32_t units) {
    return std::max(1U, static_cast<std::uint32_t>(units * scale));
  };
  return {side(size.width), side(size.height)};
}

}  // namespace mizmaze
