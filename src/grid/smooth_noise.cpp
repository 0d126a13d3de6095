#include "grid/smooth_noise.hpp"

#include <algorithm>

#include "base/random.hpp"

namespace mizmaze {
namespace {

constexpr int kFractionBits = 10;
constexpr std::int64_t kOne = 1 << kFractionBits;

/// The knots on either side of a cell, and how much the second counts, out of `kOne`.
struct Between {
  Between(std::uint64_t cell, std::uint64_t cells, std::uint32_t knots) {
    const std::uint64_t place = (cell * knots << kFractionBits) / cells;
    const auto t = static_cast<std::int64_t>(place % kOne);
    first = static_cast<std::uint32_t>(place >> kFractionBits);
    second = first + 1 == knots ? 0 : first + 1;
    weight = t * t * (3 * kOne - 2 * t) >> (2 * kFractionBits);
  }

  std::int64_t blend(std::int64_t a, std::int64_t b) const {
    return (a * (kOne - weight) + b * weight) >> kFractionBits;
  }

  std::uint32_t first;
  std::uint32_t second;
  std::int64_t weight;
};

}  // namespace

SmoothNoise::SmoothNoise(Seed seed, Size size, std::uint32_t wavelength)
    : seed_(seed),
      size_(size),
      knots_{std::max(2U, size.width / wavelength), std::max(2U, size.height / wavelength)} {}

std::int32_t SmoothNoise::at(std::uint32_t x, std::uint32_t y) const {
  const Between across(x, size_.width, knots_.width);
  const Between down(y, size_.height, knots_.height);
  const auto along_row = [&](std::uint32_t row) {
    constexpr std::uint32_t kScale = kNoiseRange / kRange;
    const std::uint64_t key = row_key(seed_, row);
    return across.blend(noise(key, across.first) / kScale, noise(key, across.second) / kScale);
  };
  return static_cast<std::int32_t>(down.blend(along_row(down.first), along_row(down.second)));
}

}  // namespace mizmaze
