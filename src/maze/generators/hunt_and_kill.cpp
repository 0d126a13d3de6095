// Walk at random until stuck; then hunt for an unvisited cell beside a visited one, join the two,
// and walk on. The hunt sweeps the grid once. A cell that gains a visited neighbor after the sweep
// has passed it goes on a list, so that the sweep never has to start again.

#include "base/large_vector.hpp"
#include "maze/generators/choices.hpp"
#include "maze/generators/generators.hpp"

namespace mizmaze {

void carve_hunt_and_kill(const Room& room, Random& random, Carver& carver) {
  const Graph& graph = room.graph;
  auto visited = large_vector<std::uint8_t>(graph.size());
  const auto is_visited = [&](Node node) { return visited[node] != 0; };
  const auto is_new = [&](Node node) { return visited[node] == 0; };
  Node sweep = 0;
  std::vector<Node> passed;

  const auto walk_from = [&](Node node) {
    for (;;) {
      visited[node] = 1;
      const Choices ways(graph, node, [&](Node next) {
        if (next < sweep && is_new(next)) passed.push_back(next);
        return is_new(next);
      });
      if (ways.empty()) return;
      const Step step = ways.pick(random, room.bias);
      carver.open(step.edge);
      node = step.to;
    }
  };
  const auto resume_at = [&](Node node) {
    if (is_visited(node)) return;
    const Choices ways_in(graph, node, is_visited);
    if (ways_in.empty()) return;
    carver.open(ways_in.pick(random, room.bias).edge);
    walk_from(node);
  };

  for (const Node start : room.starts) walk_from(start);
  for (; sweep < graph.size(); ++sweep) {
    resume_at(sweep);
    while (!passed.empty()) {
      const Node node = passed.back();
      passed.pop_back();
      resume_at(node);
    }
  }
}

}  // namespace mizmaze
