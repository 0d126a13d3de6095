#include "cave/paint/relief_sampler.hpp"

#include <cmath>

namespace mizmaze {

ReliefSampler::ReliefSampler(std::uint32_t cell_pixels, Point shift) {
  // One pixel lies on the very center, so that even a tiny cell shows what it is.
  const std::uint32_t center = cell_pixels / 2;
  for (std::uint32_t pixel = 0; pixel < cell_pixels; ++pixel) {
    const double offset = (1.0 * pixel - center) / cell_pixels;
    across_.push_back(tap_at(offset + shift.x));
    down_.push_back(tap_at(offset + shift.y));
  }
}

ReliefSampler::Tap ReliefSampler::tap_at(double offset) {
  const auto t = static_cast<float>(offset - std::floor(offset));
  const float u = 1 - t;
  return {static_cast<int>(std::floor(offset)) - 1,
          {-0.5F * t * u * u, 1 + t * t * (1.5F * t - 2.5F), 1 + u * u * (1.5F * u - 2.5F),
           -0.5F * u * t * t}};
}

std::span<const float> ReliefSampler::row(const Relief& relief, std::uint32_t y) {
  constexpr std::int64_t kMargin = 4;
  const std::int64_t width = relief.size().width;
  const std::size_t cell_pixels = across_.size();
  columns_.assign(width + 2 * kMargin, 0);
  heights_.resize(width * cell_pixels);
  float* const columns = &columns_[kMargin];

  const Tap& down = down_[y % cell_pixels];
  for (int i = 0; i < 4; ++i) {
    const auto cells = relief.row(static_cast<std::int64_t>(y / cell_pixels) + down.first + i);
    const float weight = down.weights[i] / Relief::kUnit;
    const auto inside = cells.subspan(relief.column(0));
    for (std::int64_t x = 0; x < width; ++x) columns[x] += weight * static_cast<float>(inside[x]);
    for (std::int64_t beyond = 0; beyond < kMargin; ++beyond) {
      for (const std::int64_t x : {-1 - beyond, width + beyond})
        columns[x] += weight * static_cast<float>(cells[relief.column(x)]);
    }
  }
  for (std::size_t pixel = 0; pixel < cell_pixels; ++pixel) {
    const auto [first, weights] = across_[pixel];
    for (std::int64_t x = 0; x < width; ++x) {
      const float* const near = columns + x + first;
      heights_[x * cell_pixels + pixel] =
          weights[0] * near[0] + weights[1] * near[1] + weights[2] * near[2] + weights[3] * near[3];
    }
  }
  return heights_;
}

}  // namespace mizmaze
