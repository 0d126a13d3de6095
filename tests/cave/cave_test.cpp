#include "mizmaze/make_cave.hpp"

#include <gtest/gtest.h>

#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <string>
#include <vector>

#include "analysis/floor_regions.hpp"
#include "base/random.hpp"
#include "grid/random_fill.hpp"
#include "support/errors.hpp"
#include "support/plain_grid.hpp"
#include "support/targets.hpp"

namespace mizmaze::testing {
namespace {

bool plain_rule(const PlainGrid& grid, int x, int y, const CavePass& pass, int outside) {
  int near = 0;
  int wide = 0;
  for (int dy = -2; dy <= 2; ++dy) {
    for (int dx = -2; dx <= 2; ++dx) {
      const int wall = grid.at(x + dx, y + dy, outside);
      if (std::abs(dx) < 2 && std::abs(dy) < 2) near += wall;
      if (std::abs(dx) < 2 || std::abs(dy) < 2) wide += wall;
    }
  }
  return near >= pass.r1 || wide <= pass.r2;
}

BitPlane plain_passes(const CaveOptions& options) {
  PlainGrid grid(*options.from, options.wrap);
  const bool is_sealed = options.edge == CaveEdge::Sealed;
  const auto in_ring = [&](int x, int y) {
    return is_sealed && (grid.index(x - 1, y - 1) < 0 || grid.index(x + 1, y + 1) < 0);
  };
  grid.step([&](int x, int y) { return in_ring(x, y) || grid.at(x, y) != 0; });
  for (const CavePass& pass : options.passes) {
    const auto is_wall = [&](int x, int y) {
      return in_ring(x, y) || plain_rule(grid, x, y, pass, is_sealed ? 0 : 1);
    };
    for (std::uint32_t step = 0; step < pass.count; ++step) grid.step(is_wall);
  }
  return grid.written_to(*options.from);
}

void expect_as_plain(CaveOptions options) {
  SCOPED_TRACE(describe(options.from->size(), options.wrap));
  options.connect = Connect::None;
  const BitPlane expected = plain_passes(options);
  on_every_target(
      [&](const Context& context) { EXPECT_TRUE(make_cave(options, context).walls == expected); });
}

TEST(Cave, EqualsItsPlainTwinAtEverySizeWrapAndEdge) {
  // The last pass keeps changing, so a wrong cell is not smoothed away.
  const std::vector<std::vector<CavePass>> pass_lists{
      {{5, -1, 0}}, {{5, -1, 2}}, CaveOptions().passes, {{8, 9, 11}}};
  for (const Size size : straddling_sizes()) {
    const BitPlane from = random_fill(size, size.area(), 42, {});
    for (const Wrap wrap : kWraps) {
      for (const CaveEdge edge : {CaveEdge::Sealed, CaveEdge::Solid}) {
        for (const auto& passes : pass_lists) {
          expect_as_plain({.from = from, .passes = passes, .edge = edge, .wrap = wrap});
        }
      }
    }
  }
}

TEST(Cave, EqualsItsPlainTwinAcrossTilesAndThreads) {
  expect_as_plain({.from = random_fill(kThreadedSize, 1, 42, {}), .passes = {{8, 9, 3}}});
}

TEST(Cave, EqualsItsPlainTwinAtEveryThreshold) {
  // From empty at the left to solid at the right, so that every count occurs.
  BitPlane from({90, 20});
  for (std::uint32_t i = 0; i < 90 * 20; ++i) from.set(i % 90, i / 90, mix(i) % 80 + 5 < i % 90);
  for (int r1 = 0; r1 <= 10; ++r1) {
    for (int r2 = -1; r2 <= 21; ++r2) expect_as_plain({.from = from, .passes = {{r1, r2, 1}}});
  }
}

TEST(Cave, RepeatsRogueBasinsFigure) {
  const std::filesystem::path folder = MIZMAZE_TESTS_DIR "/../../shared/samples/caves";
  if (!std::filesystem::exists(folder)) GTEST_SKIP() << folder << " is absent";
  const auto figure = [&](std::uint32_t step) {
    std::ifstream file(folder / ("step" + std::to_string(step) + ".txt"));
    BitPlane walls({16, 16});
    char cell = 0;
    for (std::uint32_t i = 0; i < 256 && file >> cell; ++i) walls.set(i % 16, i / 16, cell == '#');
    EXPECT_TRUE(file.good());
    return walls;
  };
  for (std::uint32_t steps = 1; steps <= 4; ++steps) {
    const Cave cave = make_cave({.from = figure(0),
                                 .passes = {{5, -1, steps}},
                                 .edge = CaveEdge::Solid,
                                 .connect = Connect::None});
    EXPECT_TRUE(cave.walls == figure(steps)) << steps;
  }
}

/// In percent, over 4,000 unconnected maps of 60x30.
struct Shares {
  double floor = 0;
  double one_region = 0;
  double large_region = 0;
};

Shares measure(CaveOptions options) {
  constexpr Seed kMaps = 4000;
  constexpr double kWeight = 100.0 / kMaps;
  options.connect = Connect::None;
  Shares shares;
  for (options.seed = 0; options.seed < kMaps; ++options.seed) {
    const BitPlane walls = make_cave(options).walls;
    const FloorRegions regions(walls, Wrap::None);
    shares.floor += kWeight * (1 - static_cast<double>(walls.count()) / 1800);
    if (regions.count() == 1) shares.one_region += kWeight;
    if (regions.sizes()[regions.largest()] >= 810) shares.large_region += kWeight;
  }
  return shares;
}

TEST(Cave, HasTheKnownSharesOfFloorAndRegions) {
  struct Row {
    CaveOptions options;
    Shares plain;
    Shares with_strip;
  };
  const Row rows[] = {{{.fill = 45, .passes = {{5, -1, 5}}}, {54, 29, 78}, {0, 47, 99.9}},
                      {{.fill = 45, .passes = {{5, 1, 5}}}, {46, 29, 44}, {0, 47, 77}},
                      {{}, {52, 64, 86}, {0, 77, 97}}};
  // The known figures come from 1,000 maps each: this is three standard deviations.
  constexpr double kTolerance = 5;
  for (Row row : rows) {
    const Shares plain = measure(row.options);
    EXPECT_NEAR(plain.floor, row.plain.floor, 1);
    EXPECT_NEAR(plain.one_region, row.plain.one_region, kTolerance);
    EXPECT_NEAR(plain.large_region, row.plain.large_region, kTolerance);
    row.options.strip = 3;
    const Shares with_strip = measure(row.options);
    EXPECT_NEAR(with_strip.one_region, row.with_strip.one_region, kTolerance);
    EXPECT_NEAR(with_strip.large_region, row.with_strip.large_region, kTolerance);
  }
}

TEST(Cave, ClearsTheStripInsideTheRing) {
  const CaveOptions options{.size = {6, 9}, .fill = 100, .strip = 3, .passes = {}};
  const BitPlane walls = make_cave(options).walls;
  for (std::uint32_t y = 0; y < 9; ++y) {
    EXPECT_EQ(walls.row(y)[0], y >= 3 && y <= 5 ? 0b100001 : 0b111111) << y;
  }
}

TEST(Cave, ConnectsTheMapThatNoneGives) {
  for (const Wrap wrap : kWraps) {
    for (Seed seed = 0; seed < 100; ++seed) {
      const BitPlane raw = make_cave({.seed = seed, .wrap = wrap, .connect = Connect::None}).walls;
      const FloorRegions regions(raw, wrap);
      BitPlane largest = raw;
      regions.keep_only(regions.largest(), largest);
      CaveOptions options{.seed = seed, .wrap = wrap, .connect = Connect::Largest};
      EXPECT_TRUE(make_cave(options).walls == largest);

      options.invert = true;
      largest.invert();
      EXPECT_TRUE(make_cave(options).walls == largest);

      const BitPlane retried =
          make_cave({.seed = seed, .wrap = wrap, .connect = Connect::Retry}).walls;
      EXPECT_EQ(FloorRegions(retried, wrap).count(), 1);
      EXPECT_EQ(retried == raw, regions.count() == 1);
    }
  }
}

TEST(Cave, StartsOverForMoreFloor) {
  for (Seed seed = 0; seed < 200; ++seed) {
    for (const Connect connect : {Connect::Largest, Connect::Retry}) {
      EXPECT_LE(make_cave({.seed = seed, .connect = connect, .min_open = 55}).walls.count(), 810);
      EXPECT_LT(make_cave({.size = {10, 10}, .seed = seed, .connect = connect}).walls.count(), 100);
    }
  }
}

::testing::AssertionResult fails(Fault fault, std::string_view words, const CaveOptions& options) {
  return fails_with(fault, words, [&] { make_cave(options); });
}

TEST(Cave, SaysWhatToChangeWhenNoTrySucceeds) {
  EXPECT_TRUE(fails(Fault::NoAnswer, "no floor; lower --fill", {.fill = 100}));
  EXPECT_TRUE(fails(Fault::NoAnswer, "no floor in 10,000 tries", {.size = {2, 2}}));
  EXPECT_TRUE(fails(Fault::NoAnswer, "lower --min-open", {.min_open = 90, .tries = 5}));
  EXPECT_TRUE(fails(Fault::NoAnswer, "not one region in 3 tries; use --connect largest",
                    {.size = {500, 500}, .connect = Connect::Retry, .tries = 3}));
  const BitPlane noise = random_fill({40, 40}, 1, 50, {});
  EXPECT_TRUE(fails(Fault::NoAnswer, "not one region; use --connect largest",
                    {.from = noise, .passes = {}, .connect = Connect::Retry}));
}

TEST(Cave, RefusesBadInput) {
  EXPECT_TRUE(fails(Fault::BadInput, "--size", {.size = {0, 5}}));
  EXPECT_TRUE(fails(Fault::BadInput, "--from", {.from = BitPlane()}));
  EXPECT_TRUE(fails(Fault::BadInput, "--connect", {.size = {65536, 65536}}));
  EXPECT_TRUE(fails(Fault::BadInput, "--fill", {.fill = -1}));
  EXPECT_TRUE(fails(Fault::BadInput, "--min-open", {.min_open = 101}));
  EXPECT_TRUE(fails(Fault::BadInput, "--strip", {.strip = 31}));
  EXPECT_TRUE(fails(Fault::BadInput, "--tries", {.tries = 0}));
  EXPECT_TRUE(fails(Fault::BadInput, "r1", {.passes = {{-1, 2, 1}}}));
  EXPECT_TRUE(fails(Fault::BadInput, "r1", {.passes = {{11, 2, 1}}}));
  EXPECT_TRUE(fails(Fault::BadInput, "r2", {.passes = {{5, 22, 1}}}));
}

}  // namespace
}  // namespace mizmaze::testing
