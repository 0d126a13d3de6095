#include "analysis/jumps/prepared_map.hpp"

#include <gtest/gtest.h>

#include <cmath>
#include <numbers>

#include "analysis/jumps/step_costs.hpp"
#include "analysis/solve.hpp"
#include "base/random.hpp"

namespace mizmaze {
namespace {

using SquarePair = std::array<CellPosition, 2>;

struct RandomGrounds {
  OctileMap map;
  std::vector<SquarePair> pairs;
};

/// Walls in blocks of some size, so that there are narrow places and halls, also past one word.
RandomGrounds random_grounds(Random& random, bool has_water) {
  const auto side = [&] { return 1 + random.below(random.below(6) == 0 ? 140 : 24); };
  const Size size{side(), side()};
  const std::uint32_t block = 1 + random.below(2) * random.below(8);
  const std::uint32_t walls = random.below(45);
  RandomGrounds made{OctileMap(size)};
  std::vector<CellPosition> floor;
  for (std::uint32_t y = 0; y < size.height; ++y) {
    for (std::uint32_t x = 0; x < size.width; ++x) {
      Ground ground = has_water && random.below(3) == 0 ? Ground::Water : Ground::Land;
      if (x + y > 0 && random.below(100) < walls) ground = Ground::Wall;
      if (x % block + y % block > 0) ground = made.map.at({x - x % block, y - y % block});
      made.map.set({x, y}, ground);
      if (ground != Ground::Wall) floor.push_back({x, y});
    }
  }
  const auto any = [&] { return floor[random.below(static_cast<std::uint32_t>(floor.size()))]; };
  for (int i = 0; i < 12; ++i) made.pairs.push_back({any(), any()});
  return made;
}

/// Empty for no path. Each step must be one that the rules allow.
std::optional<double> walked_length(const OctileMap& map, const std::vector<CellPosition>& path) {
  if (path.empty()) return std::nullopt;
  std::array<int, 3> steps_by_axes{};
  for (std::size_t i = 1; i < path.size(); ++i) {
    const CellPosition from = path[i - 1];
    const CellPosition to = path[i];
    EXPECT_TRUE(from != to && to.x - from.x + 1 <= 2 && to.y - from.y + 1 <= 2);
    for (const CellPosition touched : {to, CellPosition{from.x, to.y}, CellPosition{to.x, from.y}})
      EXPECT_EQ(map.at(touched), map.at(from));
    ++steps_by_axes.at((from.x != to.x ? 1 : 0) + (from.y != to.y ? 1 : 0));
  }
  return steps_by_axes[1] + steps_by_axes[2] * std::numbers::sqrt2;
}

void expect_lengths(const RandomGrounds& made, const Preparation& preparation,
                    const std::vector<std::optional<double>>& expected) {
  const PreparedMap prepared(made.map, preparation, {});
  EXPECT_EQ(prepared.lengths(made.pairs, {.threads = 2}), expected);
  for (std::size_t i = 0; i < made.pairs.size(); ++i) {
    const std::vector<CellPosition> path = prepared.path(made.pairs[i][0], made.pairs[i][1]);
    EXPECT_EQ(walked_length(made.map, path), expected[i]);
    EXPECT_TRUE(path.empty() || (SquarePair{path.front(), path.back()} == made.pairs[i]));
  }
}

std::optional<double> steps_by_sides(const OctileMap& map, const SquarePair& pair) {
  const auto [width, height] = map.size();
  Maze maze{Grid(map.size())};
  for_each_edge(maze.grid(), [&, across = width](EdgeId edge, CellId a, CellId b) {
    maze.set_open(edge, map.at({a % across, a / across}) == map.at({b % across, b / across}));
  });
  const Ends ends{pair[0].y * width + pair[0].x, {pair[1].y * width + pair[1].x}};
  const Route route = find_solution(Graph(maze), ends, {});
  if (route.empty()) return std::nullopt;
  return static_cast<double>(route.size() - 1);
}

TEST(PreparedMap, AgreesWithAStarHoweverFarItIsPrepared) {
  Random random(1);
  for (int round = 0; round < 300; ++round) {
    SCOPED_TRACE(round);
    const RandomGrounds made = random_grounds(random, round % 5 == 0);
    const auto expected = made.map.lengths(made.pairs, {.threads = 1});
    for (const std::size_t queries : {1, 100, 5000})
      expect_lengths(made, {.queries = queries}, expected);
  }
}

TEST(PreparedMap, AgreesWithBreadthFirstWithoutDiagonals) {
  Random random(2);
  for (int round = 0; round < 200; ++round) {
    SCOPED_TRACE(round);
    const RandomGrounds made = random_grounds(random, round % 5 == 0);
    std::vector<std::optional<double>> expected;
    for (const SquarePair& pair : made.pairs) expected.push_back(steps_by_sides(made.map, pair));
    expect_lengths(made, {.has_diagonals = false}, expected);
  }
}

TEST(StepCosts, TellApartLongPathsThatAlmostTie) {
  // 131,836,323 is more than 93,222,358 times the root of 2, by 4 billionths.
  const StepCosts costs(true);
  const PathCost diagonals = costs.between({0, 0}, {93'222'358, 93'222'358});
  EXPECT_LT(diagonals, costs.between({0, 0}, {131'836'323, 0}));
  EXPECT_EQ(StepCosts::length_of(diagonals), 93'222'358 * std::numbers::sqrt2);
}

}  // namespace
}  // namespace mizmaze
