#include <cmath>

#include "analysis/regions.hpp"
#include "grid/random_fill.hpp"
#include "grid/topology.hpp"
#include "maze/generators/choices.hpp"
#include "mizmaze/transform.hpp"

namespace mizmaze {

Maze braid(Maze maze, double percent, Seed seed, const Context& context) {
  check_percentage(percent, "--braid");
  if (percent == 0) return maze;
  const Graph passages(maze);
  const Graph walls = walls_between_cells(maze, WallSet::ThatCanOpen);
  const Regions regions(passages, context);
  std::vector<Node> dead_ends;
  std::vector<bool> is_dead_end(passages.size());
  for (Node node = 0; node < passages.size(); ++node) {
    is_dead_end[node] = passages.degree(node) == 1;
    if (is_dead_end[node]) dead_ends.push_back(node);
  }
  std::vector<bool> is_bridge(passages.size());
  for (const Bridge& bridge : maze.bridges()) is_bridge[bridge.cell] = true;

  Random random(derive_seed(seed, Purpose::Braid));
  random.shuffle(dead_ends);
  auto to_remove = std::llround(static_cast<double>(dead_ends.size()) * percent / 100);
  for (const Node node : dead_ends) {
    if (to_remove <= 0) break;
    if (!is_dead_end[node]) continue;
    const auto may_join = [&](Node other) {
      return other != node && !is_bridge[other] && regions.of_node[other] == regions.of_node[node];
    };
    // Joining two dead ends removes both with one wall, and so leaves more of the maze standing.
    const Choices pairs(walls, node,
                        [&](Node other) { return may_join(other) && is_dead_end[other]; });
    const Choices choices = pairs.empty() ? Choices(walls, node, may_join) : pairs;
    if (choices.empty()) continue;
    const Step step = choices.pick(random);
    maze.set_open(step.edge);
    to_remove -= is_dead_end[step.to] ? 2 : 1;
    is_dead_end[node] = false;
    is_dead_end[step.to] = false;
  }
  return maze;
}

}  // namespace mizmaze
