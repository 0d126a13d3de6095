#include <gtest/gtest.h>

#include <algorithm>
#include <map>
#include <set>
#include <vector>

#include "analysis/solvers/solvers.hpp"
#include "base/random.hpp"
#include "grid/topology.hpp"
#include "mizmaze/make_maze.hpp"
#include "mizmaze/solve.hpp"

namespace mizmaze {
namespace {

constexpr std::array kEverySolver{Solver::Bfs,           Solver::AStar,        Solver::Jps,
                                  Solver::Dfs,           Solver::WallFollower, Solver::Tremaux,
                                  Solver::DeadEndFilling};

using Passages = std::set<std::pair<CellId, CellId>>;

Passages passages_both_ways(const Maze& maze) {
  Passages passages;
  for_each_passage(maze, [&](EdgeId, CellId a, CellId b) { passages.insert({{a, b}, {b, a}}); });
  return passages;
}

/// The cells on a shortest path, by growing a set; 0 if there is none.
std::size_t fewest_cells(const Passages& passages, const Ends& ends) {
  std::set<CellId> reached{*ends.start};
  for (std::size_t cells = 1;; ++cells) {
    if (std::ranges::any_of(ends.goals, [&](CellId goal) { return reached.contains(goal); }))
      return cells;
    std::set<CellId> more = reached;
    for (const auto& [a, b] : passages) {
      if (reached.contains(a)) more.insert(b);
    }
    if (more == reached) return 0;
    reached = std::move(more);
  }
}

bool is_walk(const Passages& passages, const std::vector<CellId>& cells) {
  const auto is_blocked = [&](CellId a, CellId b) { return !passages.contains({a, b}); };
  return std::ranges::adjacent_find(cells, is_blocked) == cells.end();
}

void expect_a_path(const Passages& passages, const Ends& ends, const Route& route) {
  ASSERT_FALSE(route.empty());
  EXPECT_EQ(route.front(), ends.start);
  EXPECT_GT(std::ranges::count(ends.goals, route.back()), 0);
  EXPECT_TRUE(is_walk(passages, route));
  EXPECT_EQ(std::set(route.begin(), route.end()).size(), route.size());
}

void expect_right_search(const Maze& maze, Solver solver, const Passages& passages,
                         std::size_t fewest) {
  const SearchRecord record = record_search(maze, solver, {});
  const bool walks = solver == Solver::WallFollower || solver == Solver::Tremaux;
  if (walks) {
    EXPECT_TRUE(is_walk(passages, record.expanded));
  } else {
    EXPECT_EQ(std::set(record.expanded.begin(), record.expanded.end()).size(),
              record.expanded.size());
  }
  if (solver == Solver::WallFollower && record.route.empty()) return;
  expect_a_path(passages, maze.ends(), record.route);
  EXPECT_EQ(record.expanded.back(), record.route.back());
  if (!walks && solver != Solver::Dfs) {
    EXPECT_EQ(record.route.size(), fewest);
  }
}

void expect_solvers_agree(const Maze& maze) {
  const Passages passages = passages_both_ways(maze);
  const std::size_t fewest = fewest_cells(passages, maze.ends());
  for (const Solver solver : kEverySolver) {
    SCOPED_TRACE(kSolverNames.at(static_cast<std::size_t>(solver)));
    if (fewest > 0 && can_use_solver(maze, solver)) {
      expect_right_search(maze, solver, passages, fewest);
    } else {
      EXPECT_THROW(run_solver(maze, solver), Error);
    }
  }
}

void place_random_ends(Maze& maze, Random& random) {
  const auto cells = static_cast<std::uint32_t>(maze.grid().cell_count());
  maze.ends() = {random.below(cells), {random.below(cells)}};
  if (random.below(4) == 0) maze.ends().goals.push_back(random.below(cells));
}

std::vector<MazeOptions> mazes_on_every_grid() {
  return {{.size = {9, 7}},
          {.size = {1, 2}, .wrap = Wrap::Torus},
          {.size = {2, 2}, .wrap = Wrap::Klein},
          {.size = {7, 5}, .wrap = Wrap::Moebius},
          {.size = {9, 9}, .weave = 80},
          {.size = {4, 3}, .floors = 3},
          {.size = {7, 6}, .grid = GridKind::Hex},
          {.size = {9, 5}, .grid = GridKind::Triangle},
          {.size = {4, 4}, .grid = GridKind::Polar},
          {.size = {6, 6}, .grid = GridKind::Octagon},
          {.size = {6, 6}, .grid = GridKind::Voronoi}};
}

TEST(Solvers, AgreeWithAPlainSearchAmongRandomWalls) {
  Random random(1);
  for (int round = 0; round < 500; ++round) {
    SCOPED_TRACE(round);
    const Wrap wrap = round % 4 == 0 ? static_cast<Wrap>(random.below(5)) : Wrap::None;
    Maze maze(Grid({1 + random.below(11), 1 + random.below(11)}, wrap));
    const std::uint32_t open = 50 + random.below(51);
    for_each_edge(maze.grid(), [&](EdgeId edge, CellId, CellId) {
      maze.set_open(edge, random.below(100) < open);
    });
    place_random_ends(maze, random);
    expect_solvers_agree(maze);
  }
}

TEST(Solvers, AgreeWithAPlainSearchOnEveryGrid) {
  Random random(2);
  for (MazeOptions options : mazes_on_every_grid()) {
    for (options.seed = 0; options.seed < 8; ++options.seed) {
      options.braid = options.seed % 2 == 0 ? 100 : 0;
      Maze maze = make_maze(options);
      place_random_ends(maze, random);
      expect_solvers_agree(maze);
      // A perfect maze has one path, which even a wall follower finds.
      if (options.braid > 0 || maze.ends().goals.size() > 1) continue;
      EXPECT_EQ(run_solver(maze, Solver::WallFollower).route, solve(maze));
    }
  }
}

TEST(Solvers, AHandOnTheOutlineFindsTheOtherDoorDespiteLoops) {
  for (const GridKind grid : {GridKind::Square, GridKind::Hex, GridKind::Triangle}) {
    for (Seed seed = 0; seed < 20; ++seed) {
      const Maze maze = make_maze({.size = {9, 8}, .seed = seed, .grid = grid, .braid = 100});
      EXPECT_FALSE(record_search(maze, Solver::WallFollower, {}).route.empty());
    }
  }
}

TEST(Solvers, TremauxWalksNoPassageMoreThanTwice) {
  for (Seed seed = 0; seed < 20; ++seed) {
    const Maze maze = make_maze({.size = {12, 12}, .seed = seed, .braid = 100});
    const std::vector<CellId> walk = run_solver(maze, Solver::Tremaux).expanded;
    std::map<std::pair<CellId, CellId>, int> times;
    for (std::size_t i = 1; i < walk.size(); ++i) {
      int& count = times[std::minmax(walk[i - 1], walk[i])];
      EXPECT_LE(++count, 2);
    }
  }
}

TEST(Solvers, CountWhatTheyExpandInAHall) {
  Maze hall = without_walls(Grid({5, 4}));
  hall.ends() = {0, {19}};
  EXPECT_EQ(run_solver(hall, Solver::Bfs).expanded.size(), 20U);
  EXPECT_EQ(run_solver(hall, Solver::AStar).expanded.size(), 8U);
  EXPECT_EQ(run_solver(hall, Solver::Jps).expanded, (Route{0, 15, 19}));
  EXPECT_EQ(run_solver(hall, Solver::WallFollower).expanded, (Route{0, 5, 10, 15, 16, 17, 18, 19}));
}

}  // namespace
}  // namespace mizmaze
