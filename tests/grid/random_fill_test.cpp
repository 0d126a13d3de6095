#include "grid/random_fill.hpp"

#include <gtest/gtest.h>

#include <cmath>

#include "base/random.hpp"
#include "support/errors.hpp"
#include "support/plain_grid.hpp"
#include "support/targets.hpp"

namespace mizmaze::testing {
namespace {

BitPlane plain_fill(Size size, Seed seed, double percent) {
  BitPlane bits(size);
  for (std::uint32_t y = 0; y < size.height; ++y) {
    for (std::uint32_t x = 0; x < size.width; ++x) {
      bits.set(x, y, noise(row_key(seed, y), x) < percent / 100 * kNoiseRange);
    }
  }
  return bits;
}

TEST(RandomFill, EqualsItsPlainTwin) {
  std::vector<Size> sizes = straddling_sizes();
  sizes.push_back(kThreadedSize);
  for (const Size size : sizes) {
    for (const double percent : {0.0, 0.1, 42.5, 100.0}) {
      const BitPlane expected = plain_fill(size, 7, percent);
      on_every_target([&](const Context& context) {
        EXPECT_TRUE(random_fill(size, 7, percent, context) == expected)
            << describe(size, Wrap::None) << ", " << percent;
      });
    }
  }
}

TEST(RandomFill, SetsTheShareAskedFor) {
  // Four standard deviations.
  EXPECT_NEAR(static_cast<double>(random_fill({1000, 1000}, 1, 40, {}).count()), 400'000, 2000);
}

TEST(RandomFill, RefusesWhatIsNoPercentage) {
  for (const double percent : {-0.5, 100.5, std::nan("")}) {
    EXPECT_TRUE(
        fails_with(Fault::BadInput, "--fill", [&] { random_fill({4, 4}, 0, percent, {}); }));
  }
}

}  // namespace
}  // namespace mizmaze::testing
