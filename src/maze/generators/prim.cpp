// Take a random cell from the frontier, the unvisited cells beside visited ones, and join it to a
// random visited neighbor. Prim's algorithm on weighted edges would only repeat Kruskal's maze.

#include "base/large_vector.hpp"
#include "base/prefetch.hpp"
#include "maze/generators/choices.hpp"
#include "maze/generators/generators.hpp"
#include "maze/generators/rectangle.hpp"
#include "maze/generators/side_sets.hpp"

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

// The loop has no branch that depends on a cell or a draw.
void carve_prim_in_rectangle(Random& random, Carver& carver) {
  using Cell = Rectangle::Cell;
  constexpr Cell kFrontier = 1;
  Rectangle rectangle(carver);
  const auto offsets = rectangle.offsets();
  Random draws = random;  // A copy of our own can stay in a register.
  std::vector<Cell*> frontier;
  std::uint32_t count = 0;

  // Returns the sides on which the tree lies.
  const auto widen_frontier = [&](Cell* cell) {
    if (frontier.size() < count + offsets.size()) frontier.resize(2 * (count + offsets.size()));
    Cell** const slots = frontier.data();
    const std::array states{cell[offsets[North]], cell[offsets[East]], cell[offsets[South]],
                            cell[offsets[West]]};
    const auto look = [&](Side side) {
      Cell* const next = cell + offsets[side];
      slots[count] = next;
      // 1 if the state is 0. Compilers make a branch of a comparison here.
      const std::uint32_t is_outside = (states[side] - 1U) >> 31;
      count += is_outside;
      *next = static_cast<Cell>(states[side] + is_outside * kFrontier);
      return side_if(Rectangle::is_in_tree(states[side]), side);
    };
    SideSet ways_in = look(North);
    ways_in |= look(East);
    ways_in |= look(South);
    return ways_in | look(West);
  };

  const auto [width, height] = carver.grid().size();
  const Node start = draws.below(width * height);
  draws.next();  // `carve_prim` draws the start from a frontier of one.
  for (Cell* cell = rectangle.at(start % width, start / width);;) {
    if (const SideSet ways_in = widen_frontier(cell); ways_in != 0) {
      rectangle.join(cell, pick_side(ways_in, draws));
    } else {
      *cell = Rectangle::kRoot;
    }
    if (count == 0) break;
    Cell*& slot = frontier[draws.below(count)];
    cell = std::exchange(slot, frontier[--count]);
    // The frontier changes by little, so the cell after this one is likely known already.
    Random ahead = draws;
    ahead.next();
    const Cell* const likely = frontier[ahead.below(count + 1)];
    prefetch_for_writing(likely + offsets[North]);
    prefetch_for_writing(likely);
    prefetch_for_writing(likely + offsets[South]);
  }
  rectangle.finish();
}

}  // namespace mizmaze
