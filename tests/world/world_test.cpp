#include "mizmaze/world.hpp"

#include <gtest/gtest.h>

#include <thread>

#include "analysis/floor_regions.hpp"
#include "base/random.hpp"
#include "grid/block_form.hpp"
#include "grid/window.hpp"
#include "mizmaze/statistics.hpp"
#include "support/errors.hpp"
#include "support/plain_maze.hpp"

namespace mizmaze {
namespace {

constexpr std::array<Position, 3> kPlaces{
    {{-550, -90}, {1'000'000'000, -1'000'000'000}, {-kWorldRadius, kWorldRadius - 199}}};

/// Windows of all sizes inside one that is 1100x200, and so is made in two pieces.
std::vector<Bounds> inner_windows() {
  Random random(1);
  std::vector<Bounds> windows{{{1000, 0}, {64, 64}}, {{550, 90}, {1, 1}}};
  while (windows.size() < 25) {
    const Size size{1 + random.below(130), 1 + random.below(70)};
    windows.push_back({{random.below(1100 - size.width), random.below(200 - size.height)}, size});
  }
  return windows;
}

TEST(WorldMaze, OverlappingWindowsAgree) {
  for (const Position at : kPlaces) {
    const Maze whole = make_world_maze({7, at, {1100, 200}});
    const BlockForm outer(whole);
    for (const auto& [corner, size] : inner_windows()) {
      const Maze part = make_world_maze({7, {at.x + corner.x, at.y + corner.y}, size});
      const BlockForm inner(part);
      std::uint64_t differences = 0;
      for (std::uint32_t y = 0; y < inner.size().height; ++y) {
        for (std::uint32_t x = 0; x < inner.size().width; ++x) {
          differences +=
              inner.is_wall(x, y) != outer.is_wall(static_cast<std::uint32_t>(x + 2 * corner.x),
                                                   static_cast<std::uint32_t>(y + 2 * corner.y))
                  ? 1
                  : 0;
        }
      }
      EXPECT_EQ(differences, 0U) << corner.x << "," << corner.y;
    }
  }
}

TEST(WorldMaze, HasNoLoopsAndNoPocketsAndKruskalsTexture) {
  for (const Position at : kPlaces) {
    const Maze maze = make_world_maze({3, at, {400, 200}});
    const MazeStatistics figures = measure(maze);
    EXPECT_EQ(figures.loops, 0U);
    EXPECT_NEAR(static_cast<double>(figures.dead_ends) / 80'000, 0.3066, 0.01);
    // With all doors joined outside, every cell must be reached.
    auto edges = testing::plain_edges(maze, true);
    for (const Door door : maze.ends().doors) edges.push_back({0, door.cell, 80'000});
    EXPECT_EQ(testing::plain_region_sizes(testing::plain_neighbors(80'001, edges)).size(), 1U);
  }
}

TEST(WorldMaze, CellsNearTheOriginAreJoinedToIt) {
  const Maze maze = make_world_maze({5, {-300, -300}, {600, 600}});
  const Field distance = testing::plain_distances(testing::plain_neighbors(maze), 300 * 600 + 300);
  for (std::uint32_t y = 250; y < 350; ++y) {
    for (std::uint32_t x = 250; x < 350; ++x) ASSERT_NE(distance[y * 600 + x], kNoValue);
  }
}

TEST(WorldCave, OverlappingWindowsAgree) {
  for (const Position at : kPlaces) {
    const Cells whole(make_world_cave({7, at, {1100, 200}}).walls);
    for (const Bounds& window : inner_windows()) {
      const Cave part =
          make_world_cave({7, {at.x + window.corner.x, at.y + window.corner.y}, window.size});
      EXPECT_TRUE(Cells(part.walls) == copy_window(whole, window))
          << window.corner.x << "," << window.corner.y;
    }
  }
}

TEST(WorldCave, AllFloorIsJoinedAtAnyFill) {
  for (const double fill : {40, 52, 100}) {
    BitPlane walls = make_world_cave({9, {123'456, -700}, {1000, 1000}}, {.fill = fill}).walls;
    const Bounds middle{{300, 300}, {400, 400}};
    const Cells before = copy_window(Cells(walls), middle);
    const FloorRegions regions(walls, Wrap::None);
    regions.keep_only(regions.largest(), walls);
    EXPECT_TRUE(copy_window(Cells(walls), middle) == before) << fill;
    EXPECT_LT(before.population(), 400U * 390U);
  }
}

TEST(World, ChunksCanBeMadeFromManyThreads) {
  std::array<std::optional<Maze>, 4> mazes;
  std::array<Cave, 4> caves;
  {
    std::vector<std::jthread> threads;
    for (std::size_t i = 0; i < mazes.size(); ++i) {
      threads.emplace_back([&, i] {
        mazes.at(i) = make_world_maze({});
        caves.at(i) = make_world_cave({});
      });
    }
  }
  for (const auto& maze : mazes) EXPECT_TRUE(maze == make_world_maze({}));
  for (const Cave& cave : caves) EXPECT_TRUE(cave == make_world_cave({}));
}

TEST(World, EndsAtTheLimit) {
  EXPECT_TRUE(testing::fails_with(Fault::BadInput, "limit",
                                  [] { make_world_maze({.at = {kWorldRadius, 0}}); }));
  EXPECT_TRUE(testing::fails_with(Fault::BadInput, "limit",
                                  [] { make_world_cave({.at = {0, INT64_MIN}}); }));
}

}  // namespace
}  // namespace mizmaze
