// Walk at random until stuck; then hunt for an unvisited cell beside a visited one, join the two,
// and walk on. The hunt sweeps the grid once. A cell that gains a visited neighbor after the sweep
// has passed it goes on a list, so that the sweep never has to start again.

#include "base/large_vector.hpp"
#include "maze/generators/bit_rectangle.hpp"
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

void carve_hunt_and_kill_in_rectangle(Random& random, Carver& carver) {
  using Cell = BitRectangle::Cell;
  BitRectangle rectangle(carver);
  Random draws = random;  // A copy of our own can stay in a register.
  Cell sweep = 0;
  std::vector<Cell> passed;

  // Most cells on the list are walked into before their turn, and would only take memory.
  const auto note_passed = [&](Cell cell) {
    if (passed.size() == passed.capacity()) {
      std::erase_if(passed, [&](Cell listed) { return rectangle.is_taken(listed); });
      passed.reserve(2 * passed.size());
    }
    passed.push_back(cell);
  };
  const auto walk_from = [&](Cell cell, SideSet free) {
    while (free != 0) {
      if (rectangle.beside(cell, North) < sweep) {
        for (SideSet rest = free; rest != 0; rest &= rest - 1) {
          const Cell next = rectangle.beside(cell, std::countr_zero(rest));
          if (next < sweep) note_passed(next);
        }
      }
      const unsigned side = pick_side(free, draws);
      cell = rectangle.beside(cell, side);
      free = rectangle.join(cell, opposite_side(side));
    }
  };
  const auto resume_at = [&](Cell cell) {
    if (rectangle.is_taken(cell)) return;
    const SideSet ways_in = rectangle.sides_to_tree(cell);
    if (ways_in != 0) walk_from(cell, rectangle.join(cell, pick_side(ways_in, draws)));
  };

  const Cell root = rectangle.at(draws.below(static_cast<Node>(carver.grid().cell_count())));
  rectangle.take(root);
  walk_from(root, rectangle.free_sides(root));
  for (sweep = rectangle.next_free(0); sweep < rectangle.end();
       sweep = rectangle.next_free(sweep + 1)) {
    resume_at(sweep);
    while (!passed.empty()) {
      const Cell cell = passed.back();
      passed.pop_back();
      resume_at(cell);
    }
  }
}

}  // namespace mizmaze
