// What C++ users can ask through the public headers alone.

#include <gtest/gtest.h>

#include <algorithm>

#include "mizmaze/mizmaze.hpp"
#include "support/errors.hpp"

namespace mizmaze {
namespace {

using testing::fails_with;

TEST(PublicApi, ACopyOfARecipeIsItsOwn) {
  Recipe first("maze");
  first.set("size", "3x2").set("seed", "1");
  Recipe second("cave");
  second = first;
  second.set("size", "5x4");
  EXPECT_EQ(second.command(), "maze");
  EXPECT_EQ(std::get<Maze>(first.run().subject()), make_maze({.size = {3, 2}, .seed = 1}));
  EXPECT_EQ(std::get<Maze>(second.run().subject()), make_maze({.size = {5, 4}, .seed = 1}));
}

TEST(PublicApi, AScatteredPatternHasASizeAndAPopulation) {
  const Pattern pattern{.cells = Cells({1, 1}),
                        .corner = Position{-5, 7},
                        .scattered = {{.x = 0, .y = 0, .length = 3}, {.x = 90'000, .y = 80'000}}};
  EXPECT_EQ(pattern.size(), (Size{90'001, 80'001}));
  EXPECT_EQ(pattern.population(), 4U);
}

TEST(PublicApi, ScatteredPatternsAreEqualHoweverTheirRunsAreSplit) {
  const auto with_runs = [](std::vector<Streak> runs) {
    runs.push_back({.x = 90'000, .y = 80'000});
    return Pattern{.cells = Cells({1, 1}), .corner = Position{-5, 7}, .scattered = runs};
  };
  const Pattern whole = with_runs({{.x = 0, .y = 0, .length = 3}});
  EXPECT_EQ(whole, with_runs({{.x = 0, .y = 0}, {.x = 1, .y = 0, .length = 2}}));
  EXPECT_NE(whole, with_runs({{.x = 0, .y = 0}, {.x = 2, .y = 0, .length = 2}}));
}

TEST(PublicApi, TheLongestPathIsAsLongAsTheFarthestPairOfEnds) {
  const Maze maze = make_maze({.size = {6, 5}, .seed = 2});
  std::int32_t farthest = 0;
  for (std::uint32_t cell = 0; cell < 30; ++cell) {
    Maze from_here = maze;
    from_here.ends().start = cell;
    farthest = std::max(farthest, std::ranges::max(field_of(from_here, FieldKind::Distance)));
  }
  EXPECT_EQ(std::ssize(longest_path(maze)), farthest + 1);
  EXPECT_EQ(std::ssize(solve(with_ends(maze, {.rule = EndsRule::Longest}))), farthest + 1);
}

TEST(PublicApi, ACavesSolutionJoinsTheEndsOfItsLevel) {
  const Cave cave = make_cave({.seed = 3});
  const Level level = find_level(cave, {.spots = 2});
  const Route route = solve(cave);
  EXPECT_EQ(level.spots.size(), 2U);
  EXPECT_EQ(level.ends.start, route.front());
  EXPECT_EQ(level.ends.goal(), route.back());
  EXPECT_EQ(field_of(cave, FieldKind::Distance)[route.back()] + 1, std::ssize(route));
}

TEST(PublicApi, WhatACaveLacksIsRefused) {
  const Cave volume{.walls = BitPlane({4, 6}), .depth = 2};
  EXPECT_EQ(volume.size(), (Size{4, 3}));
  EXPECT_TRUE(fails_with(Fault::BadInput, "two dimensions",
                         [&] { find_level(volume, {.outlines = true}); }));
  EXPECT_EQ(solve(volume).front(), find_level(volume).ends.start);
  EXPECT_TRUE(fails_with(Fault::BadInput, "only a maze has the field 'tree'",
                         [] { field_of(make_cave({}), FieldKind::Tree); }));
}

}  // namespace
}  // namespace mizmaze
