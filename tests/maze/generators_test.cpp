#include <gtest/gtest.h>

#include "mizmaze/mizmaze.hpp"
#include "support/errors.hpp"
#include "support/plain_maze.hpp"
#include "support/targets.hpp"

namespace mizmaze {
namespace {

using testing::fails_with;
using testing::plain_distances;
using testing::plain_edges;
using testing::plain_neighbors;
using testing::plain_region_sizes;

double dead_end_share(const Maze& maze) {
  const auto neighbors = plain_neighbors(maze);
  const auto count =
      std::ranges::count_if(neighbors, [](const auto& next) { return next.size() == 1; });
  return static_cast<double>(count) / static_cast<double>(neighbors.size());
}

TEST(HuntAndKill, HasTheKnownShareOfDeadEnds) {
  EXPECT_NEAR(dead_end_share(make_maze({.size = {400, 400}, .algorithm = Algorithm::HuntAndKill})),
              0.10, 0.01);
}

TEST(Regions, AreExactlySoManyTrees) {
  Seed seed = 0;
  for (const Algorithm algorithm : {Algorithm::Kruskal, Algorithm::HuntAndKill}) {
    for (const Wrap wrap : {Wrap::None, Wrap::Ring, Wrap::Torus}) {
      for (const Size size : {Size{1, 1}, Size{1, 9}, Size{2, 2}, Size{7, 5}, Size{130, 9}}) {
        const std::uint32_t cells = size.width * size.height;
        for (const std::uint32_t regions : {1U, (cells + 3) / 4, cells}) {
          const Maze maze = make_maze({.size = size,
                                       .seed = ++seed,
                                       .algorithm = algorithm,
                                       .wrap = wrap,
                                       .regions = regions});
          EXPECT_EQ(plain_region_sizes(plain_neighbors(maze)).size(), regions) << seed;
          EXPECT_EQ(plain_edges(maze, true).size(), cells - regions) << seed;
        }
      }
    }
  }
}

TEST(Regions, AreOfComparableSize) {
  for (Seed seed = 0; seed < 20; ++seed) {
    const auto sizes = plain_region_sizes(
        plain_neighbors(make_maze({.size = {90, 60}, .seed = seed, .regions = 12})));
    EXPECT_GE(std::ranges::min(sizes), 45U) << seed;
    EXPECT_LE(std::ranges::max(sizes), 1350U) << seed;
  }
}

TEST(Regions, TiledKruskalEqualsTheOneInOrder) {
  MazeOptions options{.size = {300, 200}, .seed = 1, .wrap = Wrap::Torus, .regions = 500};
  options.steps = options.size.area() - options.regions;
  const Maze in_order = make_maze(options);
  options.steps.reset();
  testing::on_every_target(
      [&](const Context& context) { EXPECT_TRUE(make_maze(options, context) == in_order); });
}

TEST(Labyrinth, OfTheWorkedExample) {
  Maze maze(Grid({3, 2}));
  for (const EdgeId edge : {1, 2, 3, 6, 8}) maze.set_open(edge);
  EXPECT_EQ(encode(Figure(make_labyrinth(maze)), "txt"),
            "+---+---+---+---+---+---+\n"
            "|       |               |\n"
            "+   +   +   +---+---+   +\n"
            "|   |   |   |           |\n"
            "+   +   +   +   +---+---+\n"
            "|   |       |           |\n"
            "+   +---+---+---+---+   +\n"
            "|                       |\n"
            "+---+---+---+---+---+---+\n");
}

TEST(Labyrinth, WithEndsIsOnePathThroughEveryCell) {
  for (Seed seed = 0; seed < 30; ++seed) {
    const auto wrap = static_cast<Wrap>(seed % 3);
    const Maze maze = make_maze({.size = {4, 3},
                                 .seed = seed,
                                 .wrap = wrap,
                                 .labyrinth = 1,
                                 .ends = EndsChoice{EndsRule::Corners}});
    EXPECT_EQ(plain_distances(plain_neighbors(maze), *maze.ends().start)[maze.ends().goals.at(0)],
              47);
    EXPECT_EQ(maze.ends().doors.size(), wrap == Wrap::Torus ? 0U : 2U);
  }
}

TEST(MakeMaze, RefusesWhatCannotBe) {
  EXPECT_TRUE(fails_with(Fault::BadInput, "number of cells, 6",
                         [] { make_maze({.size = {2, 3}, .regions = 7}); }));
  EXPECT_TRUE(fails_with(Fault::BadInput, "--labyrinth 12",
                         [] { make_maze({.size = {60000, 60000}, .labyrinth = 12}); }));
}

}  // namespace
}  // namespace mizmaze
