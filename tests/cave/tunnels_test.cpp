#include <gtest/gtest.h>

#include <array>

#include "cave/excavation.hpp"
#include "mizmaze/make_cave.hpp"
#include "support/errors.hpp"

namespace mizmaze {
namespace {

using testing::fails_with;

/// A plain flood fill: the regions of the places at which a square body fits, as lists of places.
class Walker {
 public:
  Walker(const Cave& cave, std::uint32_t body)
      : cave_(cave), body_(body), size_(cave.walls.size()), seen_(size_) {}

  std::vector<std::vector<std::array<std::uint32_t, 2>>> regions() {
    std::vector<std::vector<std::array<std::uint32_t, 2>>> found;
    for (std::uint32_t cell = 0; cell < size_.area(); ++cell) {
      std::vector<std::array<std::uint32_t, 2>> region;
      const auto visit = [&](std::int64_t x, std::int64_t y) {
        if (!fits(x, y) || seen_.get(column(x), row(y))) return;
        seen_.set(column(x), row(y));
        region.push_back({column(x), row(y)});
      };
      visit(cell % size_.width, cell / size_.width);
      for (std::size_t i = 0; i < region.size(); ++i) {
        const std::int64_t x = region[i][0];
        const std::int64_t y = region[i][1];
        for (const int step : {-1, 1}) {
          visit(x + step, y);
          visit(x, y + step);
        }
      }
      if (!region.empty()) found.push_back(region);
    }
    return found;
  }

  std::uint32_t column(std::int64_t x) const {
    return static_cast<std::uint32_t>((x + size_.width) % size_.width);
  }
  std::uint32_t row(std::int64_t y) const {
    return static_cast<std::uint32_t>((y + size_.height) % size_.height);
  }

 private:
  bool fits(std::int64_t left, std::int64_t top) const {
    if (cave_.wrap == Wrap::None && (left < 0 || left + body_ > size_.width)) return false;
    if (cave_.wrap != Wrap::Torus && (top < 0 || top + body_ > size_.height)) return false;
    for (std::uint32_t i = 0; i < body_ * body_; ++i) {
      if (cave_.walls.get(column(left + i % body_), row(top + i / body_))) return false;
    }
    return true;
  }

  const Cave& cave_;
  std::uint32_t body_;
  Size size_;
  BitPlane seen_;
};

bool is_sealed(const BitPlane& walls) {
  bool sealed = true;
  for (std::uint32_t x = 0; x < walls.width(); ++x)
    sealed &= walls.get(x, 0) && walls.get(x, walls.height() - 1);
  for (std::uint32_t y = 0; y < walls.height(); ++y)
    sealed &= walls.get(0, y) && walls.get(walls.width() - 1, y);
  return sealed;
}

TEST(Tunnels, TenThousandSmallTallAndWideMapsAreConnectedAndSealed) {
  constexpr std::array<Size, 4> kSizes{{{10, 10}, {12, 90}, {90, 12}, {40, 25}}};
  for (Seed seed = 0; seed < 10'000; ++seed) {
    const Cave cave = make_cave({.size = kSizes.at(seed % 4), .seed = seed});
    const auto regions = Walker(cave, 1).regions();
    ASSERT_EQ(regions.size(), 1U) << seed;
    ASSERT_GE(100 * regions[0].size(), 15 * cave.walls.size().area()) << seed;
    ASSERT_TRUE(is_sealed(cave.walls)) << seed;
  }
}

TEST(Tunnels, KeepEveryChamberOnEverySurface) {
  for (Seed seed = 0; seed < 60; ++seed) {
    CaveOptions options{.size = {130, 70},
                        .seed = seed,
                        .fill = 53,
                        .passes = {{5, -1, 4}},
                        .edge = static_cast<CaveEdge>(seed % 2),
                        .wrap = static_cast<Wrap>(seed % 3),
                        .min_open = 0};
    const Cave joined = make_cave(options);
    options.connect = Connect::None;
    const Cave apart = make_cave(options);
    const auto chambers = Walker(apart, 1).regions();
    ASSERT_GT(chambers.size(), 5U);
    ASSERT_EQ(Walker(joined, 1).regions().size(), 1U) << seed;
    for (const auto& chamber : chambers) {
      if (chamber.size() < 16) continue;
      for (const auto& [x, y] : chamber) ASSERT_FALSE(joined.walls.get(x, y)) << seed;
    }
  }
}

TEST(Tunnels, AreDugInBandsAsOnTheWholeMap) {
  constexpr Size kSize{70, 110};
  for (const Wrap wrap : {Wrap::None, Wrap::Ring, Wrap::Torus}) {
    const BitPlane walls =
        make_cave({.size = kSize, .fill = 52, .wrap = wrap, .connect = Connect::None}).walls;
    Tunnel slope;
    for (std::uint32_t y = 1; y + 1 < kSize.height; ++y) slope.push_back({1 + y * 3 % 68, y});
    const Terrain terrain{kSize, wrap, 1, 1};
    const BitPlane whole = excavate(walls, {slope}, terrain, 1, {}, kSize.height);
    ASSERT_LT(whole.count(), walls.count());
    for (const std::uint32_t rows : {17, 32, 55})
      EXPECT_TRUE(excavate(walls, {slope}, terrain, 1, {.threads = 3}, rows) == whole) << rows;
  }
}

TEST(MinWidth, ABodyReachesEveryFloorCell) {
  for (std::uint32_t seed = 0; seed < 90; ++seed) {
    const std::uint32_t body = 2 + seed % 5;
    const Cave cave = make_cave({.size = {70, 50},
                                 .seed = seed,
                                 .wrap = static_cast<Wrap>(seed % 3),
                                 .connect = seed % 9 == 0 ? Connect::Largest : Connect::Tunnel,
                                 .min_width = body});
    Walker walker(cave, body);
    BitPlane uncovered(cave.walls.size());
    uncovered.invert();
    const auto regions = walker.regions();
    ASSERT_EQ(regions.size(), 1U) << seed;
    for (const auto& [x, y] : regions[0]) {
      for (std::uint32_t i = 0; i < body * body; ++i)
        uncovered.set(walker.column(x + i % body), walker.row(y + i / body), false);
    }
    ASSERT_TRUE(uncovered == cave.walls) << seed;
    ASSERT_TRUE(cave.wrap != Wrap::None || is_sealed(cave.walls)) << seed;
  }
}

TEST(Tunnels, SayWhatCannotBe) {
  EXPECT_TRUE(fails_with(Fault::NoAnswer, "no floor", [] { make_cave({.fill = 95}); }));
  EXPECT_TRUE(fails_with(Fault::BadInput, "--min-width 9",
                         [] { make_cave({.size = {30, 10}, .min_width = 9}); }));
  EXPECT_TRUE(
      fails_with(Fault::NoAnswer, "--min-width", [] { make_cave({.fill = 60, .min_width = 20}); }));
}

}  // namespace
}  // namespace mizmaze
