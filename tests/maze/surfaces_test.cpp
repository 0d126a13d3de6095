// Grids, outlines, transforms and solving.

#include <gtest/gtest.h>

#include <cmath>
#include <map>
#include <set>

#include "grid/graph.hpp"
#include "grid/shapes.hpp"
#include "grid/topology.hpp"
#include "maze/ends.hpp"
#include "mizmaze/mizmaze.hpp"
#include "support/errors.hpp"
#include "support/plain_maze.hpp"

namespace mizmaze {
namespace {

using testing::fails_with;

std::vector<GridLayout> small_shapes() {
  std::vector<GridLayout> shapes;
  for (const GridKind kind :
       {GridKind::Square, GridKind::Hex, GridKind::Triangle, GridKind::Octagon}) {
    for (const Wrap wrap : {Wrap::None, Wrap::Ring, Wrap::Torus, Wrap::Moebius, Wrap::Klein}) {
      for (std::uint32_t i = 0; i < 36; ++i) {
        const GridLayout shape{kind, {1 + i % 6, 1 + i / 6}, 1 + i % 5 / 4, wrap};
        const bool falls_apart = kind == GridKind::Triangle && shape.size.width == 1;
        if (parity_needed(shape).empty() && !falls_apart) shapes.push_back(shape);
      }
    }
  }
  for (std::uint32_t rings = 1; rings < 12; ++rings)
    shapes.push_back({GridKind::Polar, {rings, rings}, 1 + rings % 2});
  return shapes;
}

std::string name(const GridLayout& shape) {
  return ::testing::PrintToString(std::array<std::uint32_t, 5>{
      static_cast<std::uint32_t>(shape.kind), shape.size.width, shape.size.height, shape.floors,
      static_cast<std::uint32_t>(shape.wrap)});
}

testing::Neighbors neighbors_of(const Maze& maze) {
  std::vector<testing::PlainEdge> edges;
  for_each_passage(maze, [&](EdgeId edge, CellId a, CellId b) { edges.push_back({edge, a, b}); });
  return testing::plain_neighbors(maze.grid().cell_count(), edges);
}

TEST(Grids, AdjacencyIsSymmetricOnEverySurface) {
  for (const GridLayout& shape : small_shapes()) {
    const Grid grid(shape);
    const Graph graph(without_walls(grid));
    std::map<EdgeId, std::multiset<std::pair<Node, Node>>> found;
    for (Node node = 0; node < graph.size(); ++node) {
      graph.for_each_step(node, [&](Step step) { found[step.edge].emplace(node, step.to); });
    }
    decltype(found) expected;
    for_each_edge(grid,
                  [&](EdgeId edge, CellId a, CellId b) { expected[edge] = {{a, b}, {b, a}}; });
    EXPECT_EQ(found, expected) << name(shape);
  }
}

TEST(Grids, HaveTheEulerCharacteristicOfTheirSurface) {
  for (GridLayout shape : small_shapes()) {
    shape.floors = 1;
    const Tiling tiling = make_tiling(shape);
    const std::set<std::uint32_t> posts(tiling.posts.begin(), tiling.posts.end());
    const auto outline = std::ranges::count(tiling.sides, kNoEdgeId, &Tiling::Side::edge);
    const auto lines = (std::ssize(tiling.sides) + outline) / 2;
    EXPECT_EQ(std::ssize(posts) - lines + tiling.cell_count(), shape.wrap == Wrap::None ? 1 : 0)
        << name(shape);
    EXPECT_EQ(outline == 0, joins_top_and_bottom(shape.wrap)) << name(shape);
  }
}

TEST(Grids, ALatticesTableHasItsNumbers) {
  for (const GridLayout& shape : small_shapes()) {
    const Grid grid(shape);
    if (!grid.is_lattice()) continue;
    const auto tiling = tiling_of(grid);
    for_each_edge(grid, [&](EdgeId edge, CellId a, CellId b) {
      EXPECT_EQ(std::pair(tiling->edges[edge].a, tiling->edges[edge].b), std::pair(a, b))
          << name(shape);
    });
  }
}

TEST(Grids, ATwistedSeamJoinsTopToBottom) {
  EXPECT_EQ(cells_of(Grid({4, 3}, Wrap::Moebius), 2 * 3), (std::array<CellId, 2>{3, 8}));
  EXPECT_EQ(cells_of(Grid({4, 3}, Wrap::Klein), 2 * 9 + 1), (std::array<CellId, 2>{9, 1}));
}

TEST(SavedJson, ReadsBackOnEverySurface) {
  Seed seed = 0;
  for (const GridLayout& shape : small_shapes()) {
    const Maze maze = make_maze({.size = shape.size,
                                 .seed = ++seed,
                                 .grid = shape.kind,
                                 .floors = shape.floors,
                                 .wrap = shape.wrap,
                                 .braid = 50});
    const std::string saved = encode(Figure(maze), "json");
    const Figure again = Recipe("render").set_file("from", {"saved", saved}).run();
    EXPECT_EQ(encode(Figure(again.subject()), "json"), saved) << name(shape);
    EXPECT_EQ(measure(maze).regions, 1U) << name(shape);
  }
}

TEST(Shapes, AreOnePieceWithDoorsOnTheOutline) {
  for (std::size_t shape = 0; shape < kShapeNames.size(); ++shape) {
    for (const GridKind kind :
         {GridKind::Square, GridKind::Hex, GridKind::Triangle, GridKind::Octagon}) {
      const Maze maze =
          make_maze({.size = {41, 37}, .grid = kind, .shape = static_cast<Shape>(shape)});
      EXPECT_TRUE(measure(maze).is_perfect()) << kShapeNames.at(shape);
      EXPECT_LT(maze.grid().present_count(), 41U * 37U);
      EXPECT_EQ(maze.ends().doors.size(), 2U);
    }
  }
  const Maze circle = make_maze({.size = {200, 200}, .shape = Shape::Circle});
  EXPECT_NEAR(static_cast<double>(circle.grid().present_count()), 3.14159 * 100 * 100, 60);
}

TEST(Weave, KeepsAMazePerfectAndItsBridgesApart) {
  for (Seed seed = 0; seed < 40; ++seed) {
    const std::uint32_t regions = 1 + static_cast<std::uint32_t>(seed % 3);
    const Maze maze = make_maze({.size = {20, 15},
                                 .seed = seed,
                                 .algorithm = Algorithm::HuntAndKill,
                                 .wrap = static_cast<Wrap>(seed % 5),
                                 .regions = regions,
                                 .weave = 100});
    EXPECT_GT(maze.bridges().size(), 10U);
    EXPECT_EQ(testing::plain_region_sizes(neighbors_of(maze)).size(), regions);
    EXPECT_EQ(measure(maze).passages, 300 - regions);
    // The reader refuses a bridge that is bent, or that touches another.
    const Figure again =
        Recipe("render").set_file("from", {"saved", encode(Figure(maze), "json")}).run();
    EXPECT_TRUE(std::get<Maze>(again.subject()) == maze);
  }
}

TEST(Braid, RemovesThatShareOfDeadEnds) {
  const auto dead_ends = [](double percent) {
    return static_cast<double>(measure(make_maze({.size = {50, 50}, .braid = percent})).dead_ends);
  };
  EXPECT_NEAR(dead_ends(30), 0.7 * dead_ends(0), 2);
  EXPECT_EQ(dead_ends(100), 0);
  EXPECT_EQ(measure(make_maze({.size = {30, 30}, .regions = 5, .braid = 100})).regions, 5U);
}

TEST(Solve, FindsAShortestPathAmongLoopsAndBridges) {
  for (Seed seed = 0; seed < 50; ++seed) {
    const Maze maze = make_maze({.size = {13, 11}, .seed = seed, .weave = 70, .braid = 60});
    const testing::Neighbors neighbors = neighbors_of(maze);
    const Route route = solve(maze);
    ASSERT_EQ(std::ssize(route), testing::plain_distances(neighbors, 0).back() + 1);
    for (std::size_t i = 1; i < route.size(); ++i)
      EXPECT_EQ(std::ranges::count(neighbors[route[i - 1]], route[i]), 1);
  }
}

TEST(Solve, CopesWithWhatTripsOtherTools) {
  for (Seed seed = 0; seed < 20; ++seed) {
    const Maze tiny = make_maze({.size = {2, 2}, .seed = seed});
    EXPECT_EQ(tiny.ends().doors.size(), 2U);
    EXPECT_EQ(solve(tiny).size(), 3U);
  }
  EXPECT_EQ(solve(make_maze({.size = {1, 1}})), Route{0});
  EXPECT_EQ(solve(make_maze({.size = {2, 1}})), (Route{0, 1}));
  EXPECT_EQ(measure(make_maze({.size = {1, 1'000'000}})).solution->length, 1'000'000U);
  Maze open_room = without_walls(Grid({5, 5}));
  place_ends(open_room, {});
  EXPECT_EQ(solve(open_room).size(), 9U);
  EXPECT_TRUE(fails_with(Fault::NoAnswer, "walled in", [] { solve(make_maze({.steps = 0})); }));
}

TEST(Statistics, OfTheExampleMazeCountedByHand) {
  const MazeStatistics figures = measure(make_maze({.size = {5, 4}, .seed = 42}));
  EXPECT_TRUE(figures.is_perfect());
  EXPECT_EQ(figures.dead_ends, 9U);
  EXPECT_EQ(figures.junctions, 5U);
  EXPECT_EQ(figures.longest_path, 10U);
  EXPECT_EQ(figures.solution->length, 8U);
  EXPECT_EQ(figures.solution->turns, 4U);
  EXPECT_EQ(figures.solution->decisions, 4U);
  // 7 steps, 4 turns and 6 ways off. One branch is deep enough to stray into: 3 steps and a turn.
  EXPECT_EQ(figures.solution->difficulty, 2.7);
}

TEST(Order, GradesRiseAndRangesHold) {
  double before = 0;
  for (const Grade grade : {Grade::Easy, Grade::Medium, Grade::Hard, Grade::Expert}) {
    const double score = measure(make_maze({.size = {20, 20}, .requirements = {.grade = grade}}))
                             .solution->difficulty;
    EXPECT_GT(score, before);
    before = score;
  }
  const MazeOptions options{.size = {20, 20},
                            .requirements = {.solution_length = Range<std::uint64_t>{101, 103}}};
  const Maze maze = make_maze(options, {.threads = 3});
  EXPECT_TRUE(options.requirements.solution_length->holds(solve(maze).size()));
  EXPECT_TRUE(make_maze(options, {.threads = 1}) == maze);
}

}  // namespace
}  // namespace mizmaze
