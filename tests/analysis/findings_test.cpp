// Each field is compared with a brute-force version on random small mazes.

#include "analysis/findings.hpp"

#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include <cstdlib>
#include <set>

#include "analysis/detours.hpp"
#include "mizmaze/make_maze.hpp"
#include "support/plain_maze.hpp"

namespace mizmaze {
namespace {

using namespace testing;  // NOLINT(google-build-using-namespace)

std::uint32_t between(std::uint32_t least, std::uint32_t most) {
  return *rc::gen::resize(100, rc::gen::inRange(least, most + 1));
}

/// Perfect, in regions, a labyrinth, or with some walls toggled into loops and sealed cells.
Maze any_maze() {
  const Size size{between(1, 7), between(1, 6)};
  const std::uint32_t regions = between(0, 2) == 0 ? between(1, size.width * size.height) : 1;
  Maze maze = make_maze({.size = size,
                         .seed = between(0, 1'000'000),
                         .algorithm = static_cast<Algorithm>(between(0, 1)),
                         .wrap = static_cast<Wrap>(between(0, 2)),
                         .regions = regions,
                         .labyrinth = between(0, 4) == 0 ? between(1, 2) : 0});
  for (const bool open : {false, true}) {
    if (between(0, 2) != 0) continue;
    for (const PlainEdge& edge : plain_edges(maze, open)) {
      if (between(0, 7) == 0) maze.set_open(edge.id, !open);
    }
  }
  return maze;
}

/// The definition, word for word: sweep all nodes in every round.
Field plain_tree_order(const Neighbors& neighbors) {
  Field order(neighbors.size(), kNoValue);
  for (Field before; before != order;) {
    before = order;
    for (std::size_t node = 0; node < neighbors.size(); ++node) {
      Field labels;
      for (const std::uint32_t next : neighbors[node]) {
        if (before[next] != kNoValue) labels.push_back(before[next]);
      }
      if (before[node] != kNoValue || neighbors[node].size() > labels.size() + 1) continue;
      order[node] = labels.empty() ? 0 : std::ranges::max(labels) + (labels.size() > 1 ? 1 : 0);
    }
  }
  return order;
}

TEST(TreeOrder, OfTheWorkedExample) {
  const Maze maze = make_maze({.size = {5, 4}, .seed = 42, .ends = EndsChoice{EndsRule::None}});
  const Findings found =
      find_for_style(maze, {.color = Coloring::Tree, .wall_color = WallColoring::Tree}, {});
  EXPECT_EQ(found.tree, (Field{0, 0, 0, 0, 0, 0, 1, 0, 0, 1, 0, 2, 3, 2, 2, 0, 0, 0, 0, 0}));
  EXPECT_EQ(found.wall_tree, (Field{-1, -1, -1, -1, -1, -1, -1, 0, 0,  2,  2,  -1, -1, 0,  0,
                                    1,  0,  -1, -1, 0,  0,  0,  0, -1, -1, -1, -1, -1, -1, -1}));
}

RC_GTEST_PROP(TreeOrder, OfCorridorsFollowsTheDefinition, ()) {
  const Maze maze = any_maze();
  RC_ASSERT(find_for_style(maze, {.color = Coloring::Tree}, {}).tree ==
            plain_tree_order(plain_neighbors(maze)));
}

RC_GTEST_PROP(TreeOrder, OfWallsFollowsTheDefinition, ()) {
  const Maze maze = any_maze();
  const std::uint32_t width = maze.grid().width();
  const std::uint32_t height = maze.grid().height();
  const bool joins_x = maze.grid().wrap() != Wrap::None;
  const bool joins_y = maze.grid().wrap() == Wrap::Torus;
  const auto post = [&](std::uint32_t x, std::uint32_t y) {
    return (joins_y ? y % height : y) * (width + 1) + (joins_x ? x % width : x);
  };
  std::vector<PlainEdge> walls;
  const auto add = [&](CellId cell, Side side, std::uint32_t a, std::uint32_t b) {
    if (std::ranges::count(maze.ends().doors, Door{cell, side}) == 0) walls.push_back({0, a, b});
  };
  for (CellId cell = 0; cell < width * height; ++cell) {
    const std::uint32_t x = cell % width;
    const std::uint32_t y = cell / width;
    if (y == 0 && !joins_y) add(cell, North, post(x, 0), post(x + 1, 0));
    if (x == 0 && !joins_x) add(cell, West, post(0, y), post(0, y + 1));
    if (!maze.is_open(2ULL * cell)) add(cell, East, post(x + 1, y), post(x + 1, y + 1));
    if (!maze.is_open(2ULL * cell + 1)) add(cell, South, post(x, y + 1), post(x + 1, y + 1));
  }
  const Field expected = plain_tree_order(plain_neighbors((width + 1) * (height + 1), walls));
  const Field found = find_for_style(maze, {.wall_color = WallColoring::Tree}, {}).wall_tree;
  RC_ASSERT(found.size() == expected.size());
  for (std::uint32_t corner = 0; corner < found.size(); ++corner) {
    RC_ASSERT(found[corner] == expected[post(corner % (width + 1), corner / (width + 1))]);
  }
}

RC_GTEST_PROP(Detours, AreTheDistancesAcrossWalls, ()) {
  const Maze maze = any_maze();
  const Neighbors neighbors = plain_neighbors(maze);
  const Field detour = find_for_style(maze, {.wall_color = WallColoring::Detour}, {}).detour;
  for (const PlainEdge& wall : plain_edges(maze, false)) {
    RC_ASSERT(detour[wall.id] == plain_distances(neighbors, wall.a)[wall.b]);
  }
}

TEST(Detours, AmongLoopsAreExactHoweverLong) {
  // A long hairpin, with one small loop at its bend.
  constexpr std::uint32_t kLength = 600;
  Maze maze(Grid({kLength, 2}));
  for (const PlainEdge& wall : plain_edges(maze, false)) {
    if (wall.id % 2 == 0 || wall.a >= kLength - 2) maze.set_open(wall.id);
  }
  const Field detour = find_for_style(maze, {.wall_color = WallColoring::Detour}, {}).detour;
  for (std::int32_t x = 0; x < 598; ++x) {
    EXPECT_EQ(detour[2 * x + 1], 2 * (598 - x) + 1) << x;
  }
}

RC_GTEST_PROP(Flood, SpreadsFromALongestPathOfEachRegion, ()) {
  const Maze maze = any_maze();
  const Neighbors neighbors = plain_neighbors(maze);
  const Findings found =
      find_for_style(maze, {.color = Coloring::Flood, .seed = between(0, 99)}, {});
  RC_ASSERT(found.region_sizes == plain_region_sizes(neighbors));
  const bool is_forest =
      plain_edges(maze, true).size() + found.region_sizes.size() == neighbors.size();
  for (CellId cell = 0; cell < neighbors.size(); ++cell) {
    const Field distance = plain_distances(neighbors, cell);
    const Route& path = found.longest_by_region.at(found.region_of(cell));
    if (is_forest) RC_ASSERT(std::ranges::max(distance) < std::ssize(path));
    RC_ASSERT(distance[path.at(found.flood[cell])] == found.depth[cell]);
    for (std::int32_t i = 0; i < std::ssize(path); ++i) {
      RC_ASSERT(distance[path[i]] >= found.depth[cell]);
      if (found.depth[cell] == 0) RC_ASSERT(distance[path[i]] == std::abs(i - found.flood[cell]));
    }
  }
}

TEST(Flood, TheSeedPicksAmongEqualPaths) {
  Maze cross(Grid({3, 3}));
  for (const EdgeId edge : {3, 6, 8, 9}) cross.set_open(edge);
  std::set<Route> paths;
  for (Seed seed = 0; seed < 200; ++seed) {
    paths.insert(
        find_for_style(cross, {.color = Coloring::Longest, .seed = seed}, {}).longest_by_region[1]);
  }
  EXPECT_GE(paths.size(), 6U);
}

RC_GTEST_PROP(Distance, CountsFromTheStart, ()) {
  Maze maze = any_maze();
  maze.ends().start = between(0, static_cast<CellId>(maze.grid().cell_count() - 1));
  RC_ASSERT(find_for_style(maze, {.color = Coloring::Distance}, {}).distance ==
            plain_distances(plain_neighbors(maze), *maze.ends().start));
}

RC_GTEST_PROP(Labyrinth, IsConcentricLoopsNumberedInOrder, ()) {
  const std::uint32_t times = between(1, 3);
  const Maze maze = make_maze({.size = {between(1, 5), between(1, 5)},
                               .seed = between(0, 9999),
                               .wrap = static_cast<Wrap>(between(0, 2)),
                               .labyrinth = times});
  const Neighbors neighbors = plain_neighbors(maze);
  const Findings found = find_for_style(maze, {.color = Coloring::Loop}, {});
  RC_ASSERT(plain_region_sizes(neighbors).size() == 1U << (times - 1));
  for (CellId cell = 0; cell < neighbors.size(); ++cell) {
    const auto length = static_cast<std::int32_t>(found.region_sizes[found.region_of(cell)]);
    std::multiset<std::int32_t> offsets;
    for (const CellId next : neighbors[cell])
      offsets.insert((found.loop[next] - found.loop[cell] + length) % length);
    RC_ASSERT(offsets == std::multiset<std::int32_t>({1, length - 1}));
  }
}

}  // namespace
}  // namespace mizmaze
