#include "analysis/twigs.hpp"

#include <gtest/gtest.h>

#include <tuple>
#include <vector>

#include "analysis/distances.hpp"
#include "analysis/regions.hpp"
#include "mizmaze/make_maze.hpp"

namespace mizmaze::testing {
namespace {

/// The largest have more cells than one band of the cutting.
std::vector<Maze> mazes_with_and_without_loops() {
  std::vector<Maze> mazes;
  for (const Size size : {Size{1, 7}, Size{2, 2}, Size{13, 9}, Size{310, 230}}) {
    for (const Wrap wrap : {Wrap::None, Wrap::Torus, Wrap::Klein}) {
      const MazeOptions tree{
          .size = size, .seed = size.area(), .wrap = wrap, .ends = EndsChoice{EndsRule::None}};
      MazeOptions forest = tree;
      forest.regions = 3;
      MazeOptions braided = forest;
      braided.braid = 5;
      for (const MazeOptions& options : {tree, forest, braided})
        mazes.push_back(make_maze(options));
    }
  }
  mazes.push_back(make_maze({.size = {40, 40}, .shape = Shape::Star}));
  return mazes;
}

TEST(Twigs, GiveWhatASearchOfEveryCellGives) {
  for (const Maze& maze : mazes_with_and_without_loops()) {
    const Graph graph(maze);
    const Twigs twigs(graph, {});
    std::vector<Node> sources{graph.size() / 3, graph.size() / 2 + 20, graph.size() / 2};
    std::erase_if(sources, [&](Node node) { return node >= graph.size() || !graph.has(node); });
    ASSERT_FALSE(sources.empty());

    std::vector<Node> expected_from(graph.size());
    const Field expected =
        distances_from(graph, sources, {}, [&](Node from, Node to) { expected_from[to] = from; });
    std::vector<Node> found_from(graph.size());
    Field found(graph.size(), kNoValue);
    measure_distances(twigs, sources, found, {},
                      [&](Node from, Node to) { found_from[to] = from; });
    ASSERT_TRUE(found == expected);
    ASSERT_TRUE(found_from == expected_from);
  }
}

TEST(Twigs, LeaveRegionsAsAFloodFillFindsThem) {
  for (const Maze& maze : mazes_with_and_without_loops()) {
    const Graph graph(maze);
    const Regions regions(graph, {});
    Field expected(graph.size(), kNoValue);
    std::int32_t number = 0;
    for (Node first = 0; first < graph.size(); ++first) {
      if (!graph.has(first) || expected[first] != kNoValue) continue;
      const Field distance = distances_from(graph, {&first, 1}, {});
      Region counted{.first = first};
      for (Node node = first; node < graph.size(); ++node) {
        if (distance[node] == kNoValue) continue;
        expected[node] = number;
        ++counted.nodes;
        counted.edges += graph.degree(node);
        counted.dead_ends += graph.degree(node) == 1 ? 1 : 0;
      }
      const Region& region = regions.list.at(number++);
      ASSERT_EQ(std::tuple(region.first, region.nodes, 2 * region.edges, region.dead_ends),
                std::tuple(counted.first, counted.nodes, counted.edges, counted.dead_ends));
    }
    ASSERT_EQ(std::ssize(regions.list), number);
    ASSERT_TRUE(regions.of_node == expected);
  }
}

}  // namespace
}  // namespace mizmaze::testing
