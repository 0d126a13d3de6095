// From each cell outside the tree, walk at random until the tree is met, and add the walk without
// its loops. Following each cell's last exit is all that it takes to erase them. Every spanning
// tree is equally likely, whatever the root and the order of the walks.

#include "base/large_vector.hpp"
#include "maze/generators/generators.hpp"
#include "maze/generators/random_walks.hpp"

namespace mizmaze {

void carve_wilson(const Room& room, Random& random, Carver& carver) {
  const Graph& graph = room.graph;
  std::vector<std::uint8_t> in_tree = carve_thin_parts(graph, random, carver);
  for (const Node root : room.starts) in_tree[root] = 1;
  auto last_exit = large_vector<Step>(graph.size());
  for (Node first = 0; first < graph.size() && !carver.is_spent(); ++first) {
    for (Node node = first; in_tree[node] == 0; node = last_exit[node].to) {
      last_exit[node] = random_step(graph, node, random, carver);
    }
    for (Node node = first; in_tree[node] == 0; node = last_exit[node].to) {
      in_tree[node] = 1;
      carver.open(last_exit[node].edge);
    }
  }
}

// A step into the border is drawn again, which leaves the other sides equally likely. Where the
// walk goes next does not wait for a load, so several steps are under way at once.
void carve_wilson_in_rectangle(Random& random, Carver& carver) {
  using Cell = Rectangle::Cell;
  const auto [width, height] = carver.grid().size();
  Rectangle rectangle(carver);
  const auto offsets = rectangle.offsets();
  RandomSides sides(random, carver);
  const auto walk_to_tree = [&](Cell* cell) {
    for (;;) {
      const unsigned side = sides.next();
      *cell = static_cast<Cell>(side);
      const Cell ahead = cell[offsets[side]];
      if (ahead < Rectangle::kTaken) [[likely]] {
        cell += offsets[side];
      } else if (ahead != Rectangle::kBorder) {
        return;
      }
    }
  };

  // The center is the root that walks find soonest.
  *rectangle.at(width / 2, height / 2) = Rectangle::kRoot;
  for (std::uint32_t y = 0; y < height && !carver.is_spent(); ++y) {
    Cell* const row = rectangle.at(0, y);
    for (Cell* first = row; first != row + width; ++first) {
      if (*first >= Rectangle::kTaken) continue;
      walk_to_tree(first);
      for (Cell* cell = first; *cell < Rectangle::kTaken;) {
        const unsigned side = *cell;
        rectangle.join(cell, side);
        cell += offsets[side];
      }
    }
  }
  rectangle.finish();
}

}  // namespace mizmaze
