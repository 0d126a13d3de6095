// Keep a list of active cells, in the order in which they were reached. Pick one by the policy, and
// carve to an unvisited neighbor, which joins the list; a cell without one leaves it.

#include "base/large_vector.hpp"
#include "maze/generators/active_cells.hpp"
#include "maze/generators/bit_rectangle.hpp"
#include "maze/generators/choices.hpp"
#include "maze/generators/generators.hpp"

namespace mizmaze {

void carve_growing_tree(const Room& room, const GrowthPolicy& policy, Random& random,
                        Carver& carver) {
  auto visited = large_vector<std::uint8_t>(room.graph.size());
  ActiveCells active;
  for (const Node start : room.starts) {
    visited[start] = 1;
    active.add(start);
    while (!active.empty()) {
      const ActiveCells::Place place = active.pick(policy, random);
      const Choices ways(room.graph, *place.slot, [&](Node next) { return visited[next] == 0; });
      if (ways.empty()) {
        active.remove(place);
        continue;
      }
      const Step step = ways.pick(random, room.bias);
      carver.open(step.edge);
      visited[step.to] = 1;
      active.add(step.to);
    }
  }
}

void carve_growing_tree_in_rectangle(const GrowthPolicy& policy, Random& random, Carver& carver) {
  BitRectangle rectangle(carver);
  Random draws = random;  // A copy of our own can stay in a register.
  ActiveCells active;
  const auto root = rectangle.at(draws.below(static_cast<Node>(carver.grid().cell_count())));
  rectangle.take(root);
  active.add(root);
  for (std::uint64_t left = carver.grid().cell_count() - 1; left > 0;) {
    const ActiveCells::Place place = active.pick(policy, draws);
    const BitRectangle::Cell cell = *place.slot;
    const SideSet free = rectangle.free_sides(cell);
    if (free == 0) {
      active.remove(place);
      continue;
    }
    const unsigned side = pick_side(free, draws);
    const BitRectangle::Cell next = rectangle.beside(cell, side);
    active.add(next);
    rectangle.join(next, opposite_side(side));
    --left;
  }
}

}  // namespace mizmaze
