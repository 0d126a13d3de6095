// Walk at random until every cell has been seen, and open the edge by which each was first entered.
// Every spanning tree is equally likely.

#include "analysis/regions.hpp"
#include "grid/squares.hpp"
#include "maze/generators/generators.hpp"
#include "maze/generators/random_walks.hpp"

namespace mizmaze {

void carve_aldous_broder(const Room& room, Random& random, Carver& carver) {
  const Graph& graph = room.graph;
  std::vector<std::uint8_t> visited = carve_thin_parts(graph, random, carver);
  const Regions parts(graph, carver.context());
  for (Node node : room.starts) {
    if (std::exchange(visited[node], 1) != 0) continue;
    std::uint32_t left = parts.list[parts.of_node[node]].nodes - 1;
    while (left > 0 && !carver.is_spent()) {
      const Step step = random_step(graph, node, random, carver);
      node = step.to;
      if (std::exchange(visited[node], 1) != 0) continue;
      carver.open(step.edge);
      --left;
    }
  }
}

void carve_aldous_broder_in_rectangle(Random& random, Carver& carver) {
  Rectangle rectangle(carver);
  const auto offsets = rectangle.offsets();
  Rectangle::Cell* cell = rectangle.random_cell(random);
  *cell = Rectangle::kRoot;
  RandomSides sides(random, carver);
  for (std::uint64_t left = carver.grid().cell_count() - 1; left > 0 && !carver.is_spent();
       --left) {
    unsigned side = 0;
    do {
      side = sides.next();
      cell += offsets[side];
      // A step into the border is taken back, which leaves the other sides equally likely.
      while (*cell == Rectangle::kBorder) [[unlikely]] {
        cell -= offsets[side];
        side = sides.next();
        cell += offsets[side];
      }
    } while (*cell >= Rectangle::kTaken);
    rectangle.join(cell, opposite_side(side));
  }
  rectangle.finish();
}

}  // namespace mizmaze
