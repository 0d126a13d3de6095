#include "mizmaze/statistics.hpp"

#include "analysis/difficulty.hpp"
#include "analysis/longest_paths.hpp"
#include "analysis/solve.hpp"

namespace mizmaze {

MazeStatistics measure(const Maze& maze, const Context& context) {
  const Graph graph(maze);
  const Twigs twigs(graph, context);
  const Regions regions(twigs, context);
  MazeStatistics statistics{.regions = regions.list.size(), .bridges = maze.bridges().size()};
  for (const Region& region : regions.list) {
    statistics.cells += region.nodes;
    statistics.passages += region.edges;
    statistics.dead_ends += region.dead_ends;
  }
  statistics.loops = statistics.passages + statistics.regions - statistics.cells;
  for (Node node = 0; node < graph.size(); ++node)
    statistics.junctions += graph.degree(node) > 2 ? 1 : 0;
  statistics.longest_path = longest_of(longest_paths(twigs, regions, 0, context)).size();
  if (const Route solution = find_solution(graph, maze.ends(), context); !solution.empty()) {
    statistics.solution = measure_solution(maze, graph, solution, context);
  }
  return statistics;
}

}  // namespace mizmaze
