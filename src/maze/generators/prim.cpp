// Take a random cell from the frontier, the unvisited cells beside visited ones, and join it to a
// random visited neighbor. Prim's algorithm on weighted edges would only repeat Kruskal's maze.

#include "base/large_vector.hpp"
#include "maze/generators/choices.hpp"
#include "maze/generators/generators.hpp"

namespace mizmaze {

void carve_prim(const Room& room, Random& random, Carver& carver) {
  enum class State : std::uint8_t { Outside, Frontier, Inside };
  auto states = large_vector(room.graph.size(), State::Outside);
  std::vector<Node> frontier;
  for (const Node start : room.starts) {
    states[start] = State::Frontier;
    frontier.push_back(start);
    while (!frontier.empty()) {
      const Node node = random.take_from(frontier);
      const Choices ways_in(room.graph, node, [&](Node next) {
        if (states[next] == State::Outside) {
          states[next] = State::Frontier;
          frontier.push_back(next);
        }
        return states[next] == State::Inside;
      });
      states[node] = State::Inside;
      if (node != start) carver.open(ways_in.pick(random, room.bias).edge);
    }
  }
}

}  // namespace mizmaze
