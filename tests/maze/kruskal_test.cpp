#include "maze/kruskal/kruskal.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <map>
#include <numeric>
#include <tuple>

#include "maze/kruskal/small_kruskal.hpp"
#include "mizmaze/make_maze.hpp"
#include "support/targets.hpp"

namespace mizmaze {
namespace {

/// The textbook algorithm, sharing nothing with the real one but the weights.
BitPlane plain_kruskal(Size size, Wrap wrap, Seed seed, std::uint64_t steps = ~0ULL) {
  const auto [width, height] = size;
  std::vector<std::tuple<std::uint32_t, std::uint32_t, std::uint32_t, std::uint32_t>> edges;
  for (std::uint32_t y = 0; y < height; ++y) {
    for (std::uint32_t x = 0; x < width; ++x) {
      if (x + 1 < width || wrap != Wrap::None) {
        edges.emplace_back(kruskal_weight(seed, x, y, 0), y, x, 0);
      }
      if (y + 1 < height || wrap == Wrap::Torus) {
        edges.emplace_back(kruskal_weight(seed, x, y, 1), y, x, 1);
      }
    }
  }
  std::ranges::sort(edges);
  std::vector<std::uint32_t> parent(size.area());
  std::iota(parent.begin(), parent.end(), 0);
  const auto find = [&](std::uint32_t cell) {
    while (parent[cell] != cell) cell = parent[cell] = parent[parent[cell]];
    return cell;
  };
  BitPlane passages({width, 2 * height});
  for (const auto& [weight, y, x, side] : edges) {
    const std::uint32_t a = find(y * width + x);
    const std::uint32_t b = find((y + side) % height * width + (x + 1 - side) % width);
    if (a == b || steps == 0) continue;
    parent[a] = b;
    passages.set(x, 2 * y + side);
    --steps;
  }
  return passages;
}

TEST(Kruskal, WeightsAreTheDefinedOnes) {
  EXPECT_EQ(kruskal_weight(0, 0, 0, 0), 459890845U);
  EXPECT_EQ(kruskal_weight(1, 0, 0, 1), 1692091836U);
  EXPECT_EQ(kruskal_weight(42, 17, 5, 0), 1695366758U);
  EXPECT_EQ(kruskal_weight(~0ULL, 1000, 999, 1), 1404811124U);
}

void expect_small_equals_plain(SmallKruskal& kruskal, Size size, Seed seed) {
  std::string found(2 * size.area(), '?');
  kruskal.carve(size, seed, found);
  const BitPlane passages = plain_kruskal(size, Wrap::None, seed);
  std::string expected;
  for (const std::uint32_t side : {1U, 0U}) {
    for (std::uint32_t cell = 0; cell < size.area(); ++cell)
      expected += passages.get(cell % size.width, cell / size.width * 2 + side) ? '\1' : '\0';
  }
  EXPECT_EQ(found, expected) << size.width << 'x' << size.height << ", seed " << seed;
}

TEST(Kruskal, SmallEqualsPlainWhateverItCarvedBefore) {
  const std::vector<Size> sizes{{1024, 2}, {2, 2},   {45, 45}, {3, 2}, {2, 1024}, {16, 16},
                                {17, 15},  {33, 31}, {2, 3},   {7, 9}, {64, 32},  {15, 2}};
  testing::on_every_target([&](const Context&) {
    SmallKruskal kruskal;
    Seed seed = 0;
    for (const Size size : sizes) expect_small_equals_plain(kruskal, size, seed++);
  });
}

TEST(Kruskal, SmallBreaksTiesAsPlainDoes) {
  testing::on_every_target([](const Context&) {
    SmallKruskal kruskal;
    // With these, the two heaviest of the four edges weigh the same.
    for (const Seed seed : {582976211, 846646420, 871190152})
      expect_small_equals_plain(kruskal, {2, 2}, seed);
  });
}

TEST(Kruskal, TiledEqualsPlainAcrossWordTileAndBlockEdges) {
  const std::vector<Size> sizes{{1, 1},     {1, 2},     {2, 1},     {2, 2},    {1, 700},
                                {700, 1},   {2, 300},   {5, 4},     {63, 65},  {64, 64},
                                {65, 63},   {127, 129}, {128, 128}, {129, 33}, {257, 256},
                                {513, 130}, {40, 2049}, {25000, 3}};
  Seed seed = 0;
  for (const Size size : sizes) {
    for (const Wrap wrap : {Wrap::None, Wrap::Ring, Wrap::Torus}) {
      const BitPlane expected = plain_kruskal(size, wrap, ++seed);
      testing::on_every_target([&](const Context& context) {
        Maze maze(Grid(size, wrap));
        carve_kruskal_tiled(maze, {seed}, context);
        EXPECT_TRUE(maze.passages() == expected)
            << size.width << "x" << size.height << ", wrap " << static_cast<int>(wrap);
      });
    }
  }
}

TEST(Kruskal, TiledEqualsPlainOnALargeTorus) {
  const MazeOptions options{.size = {2100, 600}, .seed = 5, .wrap = Wrap::Torus};
  EXPECT_TRUE(make_maze(options).passages() == plain_kruskal(options.size, options.wrap, 5));
}

TEST(Kruskal, StepsStopAfterSoManyWalls) {
  for (const std::uint64_t steps : {0, 1, 17, 61, 62, 1000}) {
    const Maze maze = make_maze({.size = {9, 7}, .seed = 3, .steps = steps});
    EXPECT_TRUE(maze.passages() == plain_kruskal({9, 7}, Wrap::None, 3, steps)) << steps;
  }
}

TEST(Kruskal, LargeMazesHaveTheKnownDegreesAndNoGrain) {
  constexpr std::uint32_t kSide = 2048;
  constexpr double kCells = double{kSide} * kSide;
  const Maze maze = make_maze({.size = {kSide, kSide}, .seed = 1, .wrap = Wrap::Torus});
  const auto open = [&](std::uint32_t x, std::uint32_t y, std::uint32_t side) {
    return maze.passages().get(x % kSide, 2 * (y % kSide) + side) ? 1 : 0;
  };
  constexpr std::array<std::uint32_t, 3> kLags{16, 256, 1024};
  std::array<double, 5> degrees{};
  std::array<double, 3> agree_along_x{};
  std::array<double, 3> agree_along_y{};
  double horizontal = 0;
  for (std::uint32_t y = 0; y < kSide; ++y) {
    for (std::uint32_t x = 0; x < kSide; ++x) {
      const int east = open(x, y, 0);
      ++degrees.at(east + open(x, y, 1) + open(x - 1, y, 0) + open(x, y - 1, 1));
      horizontal += east;
      for (std::size_t i = 0; i < kLags.size(); ++i) {
        agree_along_x.at(i) += east == open(x + kLags.at(i), y, 0) ? 1 : -1;
        agree_along_y.at(i) += east == open(x, y + kLags.at(i), 0) ? 1 : -1;
      }
    }
  }
  const std::array<double, 5> known{0, 0.3066, 0.4270, 0.2257, 0.0407};
  for (std::size_t i = 0; i < known.size(); ++i) {
    EXPECT_NEAR(degrees.at(i) / kCells, known.at(i), 0.001) << "degree " << i;
  }
  EXPECT_NEAR(horizontal / kCells, 0.5, 0.001);
  for (std::size_t i = 0; i < kLags.size(); ++i) {
    EXPECT_LT(std::abs(agree_along_x.at(i)) / kCells, 0.005);
    EXPECT_LT(std::abs(agree_along_y.at(i)) / kCells, 0.005);
  }
}

TEST(Kruskal, TreesOfTwoByThreeHaveTheirExactOdds) {
  constexpr int kSeeds = 200'000;
  constexpr EdgeId kMiddleRung = 4;
  std::map<unsigned, int> counts;
  for (Seed seed = 0; seed < kSeeds; ++seed) {
    const Maze maze = make_maze({.size = {2, 3}, .seed = seed});
    unsigned tree = 0;
    for (EdgeId edge = 0; edge < 12; ++edge) tree |= (maze.is_open(edge) ? 1U : 0U) << edge;
    ++counts[tree];
  }
  ASSERT_EQ(counts.size(), 15U);
  double chi_square = 0;
  for (const auto& [tree, count] : counts) {
    const double expected = kSeeds * (((tree >> kMiddleRung) & 1) != 0 ? 1.0 / 14 : 5.0 / 84);
    chi_square += (count - expected) * (count - expected) / expected;
  }
  EXPECT_LT(chi_square, 36.1);  // The 99.9th percentile at 14 degrees of freedom.
}

}  // namespace
}  // namespace mizmaze
