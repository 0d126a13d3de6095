#include <gtest/gtest.h>

#include <cmath>
#include <functional>
#include <map>

#include "grid/topology.hpp"
#include "maze/generators/generators.hpp"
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

using enum Algorithm;

constexpr std::array kGeneral{Kruskal,     Backtracker, HuntAndKill, Prim,
                              GrowingTree, Wilson,      AldousBroder};
constexpr std::array kAll{Kruskal,      Backtracker, HuntAndKill, Prim,       GrowingTree, Wilson,
                          AldousBroder, Eller,       Sidewinder,  BinaryTree, Division};

double share_of_degree(const Maze& maze, std::size_t degree) {
  const auto neighbors = plain_neighbors(maze);
  const auto count = std::ranges::count(neighbors, degree, &std::vector<std::uint32_t>::size);
  return static_cast<double>(count) / static_cast<double>(neighbors.size());
}

double horizontal_share(const Maze& maze) {
  const auto edges = plain_edges(maze, true);
  const auto count =
      std::ranges::count_if(edges, [](const auto& edge) { return edge.id % 2 == 0; });
  return static_cast<double>(count) / static_cast<double>(edges.size());
}

bool is_spanning_tree(const Maze& maze) {
  return maze.passages().count() + 1 == maze.grid().cell_count() &&
         plain_region_sizes(plain_neighbors(maze)).size() == 1;
}

TEST(Generators, HaveTheKnownSharesOfDeadEnds) {
  const std::map<Algorithm, Range<double>> known{
      {Backtracker, {0.097, 0.103}}, {HuntAndKill, {0.09, 0.11}},  {Prim, {0.353, 0.359}},
      {Eller, {0.28, 0.31}},         {Sidewinder, {0.275, 0.281}}, {BinaryTree, {0.247, 0.253}},
      {Division, {0.23, 0.27}}};
  for (const auto& [algorithm, range] : known) {
    const double share =
        share_of_degree(make_maze({.size = {400, 400}, .algorithm = algorithm}), 1);
    EXPECT_TRUE(range.holds(share)) << static_cast<int>(algorithm) << ": " << share;
  }
  const Maze torus = make_maze({.size = {400, 400}, .algorithm = Backtracker, .wrap = Wrap::Torus});
  EXPECT_NEAR(share_of_degree(torus, 1), 0.100, 0.003);
}

TEST(Generators, MakeSpanningTrees) {
  Seed seed = 0;
  for (const Algorithm algorithm : kAll) {
    const bool takes_ring = algorithm != BinaryTree && algorithm != Division;
    const bool takes_bias = algorithm != Wilson && algorithm != AldousBroder;
    for (const Size size : {Size{1, 1}, Size{2, 2}, Size{1, 7}, Size{7, 1}, Size{2, 9}, Size{63, 3},
                            Size{64, 4}, Size{65, 5}, Size{128, 2}}) {
      for (const Wrap wrap : {Wrap::None, takes_ring ? Wrap::Ring : Wrap::None}) {
        for (const int bias : {0, -99, 99}) {
          EXPECT_TRUE(is_spanning_tree(make_maze({.size = size,
                                                  .seed = ++seed,
                                                  .algorithm = algorithm,
                                                  .wrap = wrap,
                                                  .bias = takes_bias ? bias : 0})))
              << seed;
        }
      }
    }
  }
}

TEST(Generators, CarveARectangleAsTheyDoAnyGraph) {
  using InRoom = std::function<void(const Room&, Random&, Carver&)>;
  const auto expect_as_in_room = [](MazeOptions options, const InRoom& carve_in) {
    for (const Size size : {Size{2, 2}, {2, 70}, {63, 2}, {64, 9}, {127, 90}}) {
      options.size = size;
      options.seed = size.area();
      Maze expected{Grid(size)};
      const Context context;
      Carver carver(expected, options, context);
      Random random(derive_seed(options.seed, Purpose::Carving));
      const Graph graph(without_walls(expected.grid()));
      carve_in({.graph = graph, .starts = {random.below(graph.size())}}, random, carver);
      EXPECT_TRUE(make_maze(options).passages() == expected.passages()) << size.width;
    }
  };
  expect_as_in_room({.algorithm = HuntAndKill}, carve_hunt_and_kill);
  expect_as_in_room({.algorithm = Prim}, carve_prim);
  for (const GrowthPolicy policy : {GrowthPolicy{.newest = 1, .random = 1}, {3, 1, 2, 1}}) {
    expect_as_in_room({.algorithm = GrowingTree, .policy = policy},
                      [&](const Room& room, Random& random, Carver& carver) {
                        carve_growing_tree(room, policy, random, carver);
                      });
  }
}

TEST(Generators, CarveALongCorridor) {
  for (const Algorithm algorithm : kAll) {
    EXPECT_EQ(make_maze({.size = {1, 1000000}, .algorithm = algorithm}).passages().count(),
              999999U);
  }
}

TEST(Generators, FollowTheBias) {
  for (const Algorithm algorithm : kAll) {
    if (algorithm == Wilson || algorithm == AldousBroder) continue;
    const auto share = [&](int bias) {
      return horizontal_share(
          make_maze({.size = {100, 100}, .algorithm = algorithm, .bias = bias}));
    };
    EXPECT_GT(share(70), share(0) + 0.08) << static_cast<int>(algorithm);
    EXPECT_LT(share(-70), share(0) - 0.08) << static_cast<int>(algorithm);
  }
}

TEST(Generators, TellTheirEventsAndStopAfterSoManySteps) {
  for (const Algorithm algorithm : kAll) {
    MazeOptions options{
        .size = {70, 9}, .seed = 3, .algorithm = algorithm, .ends = EndsChoice{EndsRule::None}};
    const Maze unwatched = make_maze(options);
    Maze replay = algorithm == Division ? without_walls(unwatched.grid()) : Maze(unwatched.grid());
    std::vector<Maze> stages;
    options.events = [&](EdgeId edge, bool open) {
      EXPECT_NE(replay.is_open(edge), open);
      stages.push_back(replay);
      replay.set_open(edge, open);
    };
    EXPECT_TRUE(make_maze(options) == unwatched);
    EXPECT_TRUE(replay == unwatched);
    options.events = {};
    for (const std::uint64_t steps : {0, 1, 300}) {
      options.steps = steps;
      EXPECT_TRUE(make_maze(options) == stages.at(steps));
    }
  }
}

TEST(GrowingTree, SpansTheTexturesBetweenItsPolicies) {
  const auto dead_ends = [](GrowthPolicy policy) {
    const Maze maze = make_maze({.size = {300, 300}, .algorithm = GrowingTree, .policy = policy});
    EXPECT_TRUE(is_spanning_tree(maze));
    return share_of_degree(maze, 1);
  };
  EXPECT_NEAR(dead_ends({.newest = 1}), 0.100, 0.003);
  EXPECT_GT(dead_ends({.random = 1}), dead_ends({.newest = 1, .random = 1}) + 0.03);
  EXPECT_GT(dead_ends({.newest = 1, .random = 1}), 0.13);
  EXPECT_NE(dead_ends({.middle = 1}), dead_ends({.oldest = 1}));
  EXPECT_GT(dead_ends({1, 1, 1, 1}), 0.13);
}

TEST(GrowingTree, FromTheOldestCellSearchesBreadthFirst) {
  MazeOptions options{
      .size = {30, 20}, .algorithm = GrowingTree, .policy = GrowthPolicy{.oldest = 1}};
  const Maze maze = make_maze(options);
  const auto passages = plain_neighbors(maze);
  const auto grid = plain_neighbors(without_walls(maze.grid()));
  bool has_root = false;
  for (CellId cell = 0; cell < grid.size(); ++cell) {
    has_root |= plain_distances(passages, cell) == plain_distances(grid, cell);
  }
  EXPECT_TRUE(has_root);
}

TEST(RandomWalks, HaveTheDegreesOfAUniformTree) {
  constexpr std::array kShares{0.2945, 0.4470, 0.2224, 0.0361};
  for (const Algorithm algorithm : {Wilson, AldousBroder}) {
    const Maze maze = make_maze({.size = {400, 400}, .algorithm = algorithm});
    for (std::size_t i = 0; i < kShares.size(); ++i) {
      EXPECT_NEAR(share_of_degree(maze, i + 1), kShares.at(i), 0.004);
    }
  }
}

/// Chi-square must lie within four standard deviations of its mean.
void expect_uniform(MazeOptions options, std::size_t trees, std::size_t samples_each) {
  std::map<std::uint64_t, double> counts;
  for (options.seed = 0; options.seed < trees * samples_each; ++options.seed) {
    std::uint64_t tree = 0;
    for (const auto& edge : plain_edges(make_maze(options), true)) tree |= 1ULL << edge.id;
    ++counts[tree];
  }
  ASSERT_EQ(counts.size(), trees);
  const auto expected = static_cast<double>(samples_each);
  double chi_square = 0;
  for (const auto& [tree, count] : counts)
    chi_square += (count - expected) * (count - expected) / expected;
  const auto freedom = static_cast<double>(trees - 1);
  EXPECT_NEAR(chi_square, freedom, 4 * std::sqrt(2 * freedom));
}

TEST(RandomWalks, MakeEveryTreeEquallyLikely) {
  for (const Algorithm algorithm : {Wilson, AldousBroder}) {
    expect_uniform({.size = {3, 3}, .algorithm = algorithm}, 192, 200);
    expect_uniform({.size = {3, 3}, .algorithm = algorithm, .wrap = Wrap::Torus}, 11664, 16);
    // A single loop, with a self-loop at every cell; and parallel edges.
    expect_uniform({.size = {9, 1}, .algorithm = algorithm, .wrap = Wrap::Torus}, 9, 200);
    expect_uniform({.size = {2, 2}, .algorithm = algorithm, .wrap = Wrap::Torus}, 32, 200);
  }
}

TEST(RandomWalks, WarnOnALongLadderAndCanBeCanceled) {
  for (const Algorithm algorithm : {Wilson, AldousBroder}) {
    for (const Wrap wrap : {Wrap::None, Wrap::Ring}) {
      std::string notes;
      const Context context{.poll = [](const Progress& now) { return now.task != "carving"; },
                            .note = [&](std::string_view note) { notes += note; }};
      EXPECT_TRUE(fails_with(Fault::Canceled, "canceled", [&] {
        make_maze({.size = {2, 500000}, .algorithm = algorithm, .wrap = wrap}, context);
      }));
      EXPECT_NE(notes.find("square of the length"), std::string::npos);
    }
  }
}

TEST(EllerRows, AreThoseOfTheWholeMaze) {
  const Maze maze = make_maze({.size = {70, 5}, .seed = 4, .algorithm = Eller, .bias = 20});
  EllerRows rows({.width = 70, .seed = 4, .bias = 20});
  for (std::uint32_t y = 0; y < 5; ++y) {
    const BitPlane& row = rows.next(y == 4);
    for (const std::uint32_t side : {0, 1}) {
      EXPECT_TRUE(std::ranges::equal(row.row(side), maze.passages().row(2 * y + side)));
    }
  }
  EXPECT_TRUE(fails_with(Fault::BadInput, "last row", [&] { rows.next(); }));
}

TEST(Regions, AreExactlySoManyTrees) {
  Seed seed = 0;
  for (const Algorithm algorithm : kGeneral) {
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
