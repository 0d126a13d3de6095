#include "cave/varied_fill.hpp"

#include <algorithm>
#include <vector>

#include "base/random.hpp"
#include "base/work.hpp"
#include "grid/random_fill.hpp"
#include "grid/smooth_noise.hpp"

namespace mizmaze {
namespace {

/// The drift is the same across a square of this side.
constexpr std::uint32_t kPatch = 4;

/// The sum of waves of several lengths, none much longer than a quarter of the map. On a small map
/// a long wave would only shift the whole fill.
class Drift {
 public:
  Drift(Seed seed, Size size) {
    constexpr std::uint32_t kShortest = 12;
    constexpr std::uint32_t kLongest = 400;
    const std::uint32_t longest =
        std::clamp(std::max(size.width, size.height) / 4, kShortest, kLongest);
    for (std::uint32_t length = kShortest; length <= longest; length = length * 7 / 3) {
      waves_.emplace_back(derive_seed(seed, Purpose::CaveDrift, waves_.size()), size, length);
    }
  }

  /// Mostly between -1 and 1.
  double at(std::uint32_t x, std::uint32_t y) const {
    std::int32_t sum = 0;
    for (const SmoothNoise& wave : waves_) sum += 2 * wave.at(x, y) - SmoothNoise::kRange;
    return 0.5 * sum / SmoothNoise::kRange;
  }

 private:
  std::vector<SmoothNoise> waves_;
};

}  // namespace

BitPlane varied_fill(Size size, Seed seed, double percent, double variation,
                     const Context& context) {
  if (variation == 0) return random_fill(size, seed, percent, context);
  check_percentage(percent, "--fill");
  check_percentage(variation, "--variation");
  const Drift drift(seed, size);
  BitPlane walls(size);
  parallel_for(
      context, "filling", (size.height + kPatch - 1) / kPatch, [&](std::size_t band, unsigned) {
        const auto top = static_cast<std::uint32_t>(band) * kPatch;
        std::vector<std::int64_t> limits;
        for (std::uint32_t x = 0; x < size.width; x += kPatch) {
          limits.push_back(static_cast<std::int64_t>((percent + variation * drift.at(x, top)) /
                                                     100 * kNoiseRange));
        }
        for (std::uint32_t y = top; y < std::min(top + kPatch, size.height); ++y) {
          const std::uint64_t key = row_key(seed, y);
          for (std::uint32_t x = 0; x < size.width; ++x)
            walls.set(x, y, noise(key, x) < limits[x / kPatch]);
        }
      });
  return walls;
}

}  // namespace mizmaze
