// Keep a list of active cells, in the order in which they were reached. Pick one by the policy, and
// carve to an unvisited neighbor, which joins the list; a cell without one leaves it.

#include <deque>

#include "base/large_vector.hpp"
#include "maze/generators/choices.hpp"
#include "maze/generators/generators.hpp"

namespace mizmaze {
namespace {

/// A list in which the first, the middle, the last and a random cell can all be found and removed
/// in constant time, on average.
///
/// It is kept as two halves, so that the middle is an end too. A cell that is removed from inside
/// a half leaves a gap, and the gaps are swept out when they outnumber the cells.
class ActiveCells {
 public:
  struct Half {
    std::deque<Node> slots;
    std::size_t cells = 0;
  };

  struct Place {
    Half* half;
    std::size_t index;

    Node& node() const { return half->slots[index]; }
  };

  bool empty() const { return newer_.cells == 0; }

  Place pick(const GrowthPolicy& policy, Random& random) {
    int draw = static_cast<int>(
        random.below(policy.newest + policy.oldest + policy.random + policy.middle));
    draw -= policy.newest;
    if (draw < 0) return {&newer_, newer_.slots.size() - 1};
    draw -= policy.oldest;
    if (draw < 0) return {older_.cells > 0 ? &older_ : &newer_, 0};
    if (draw < policy.random) return any(random);
    return {&newer_, 0};
  }

  void add(Node node) {
    newer_.slots.push_back(node);
    ++newer_.cells;
    balance();
  }

  void remove(Place place) {
    take(place);
    balance();
  }

 private:
  static constexpr Node kGap = ~Node{0};

  Place any(Random& random) {
    const std::size_t older = older_.slots.size();
    for (;;) {
      const std::size_t index =
          random.below(static_cast<std::uint32_t>(older + newer_.slots.size()));
      const Place place = index < older ? Place{&older_, index} : Place{&newer_, index - older};
      if (place.node() != kGap) return place;
    }
  }

  /// Leaves no gap at either end of the half.
  static Node take(Place place) {
    const Node node = std::exchange(place.node(), kGap);
    auto& [slots, cells] = *place.half;
    --cells;
    while (!slots.empty() && slots.back() == kGap) slots.pop_back();
    while (!slots.empty() && slots.front() == kGap) slots.pop_front();
    if (slots.size() > 2 * cells) std::erase(slots, kGap);
    return node;
  }

  /// The newer half has as many cells as the older, or one more.
  void balance() {
    if (newer_.cells > older_.cells + 1) {
      older_.slots.push_back(take({&newer_, 0}));
      ++older_.cells;
    } else if (newer_.cells < older_.cells) {
      newer_.slots.push_front(take({&older_, older_.slots.size() - 1}));
      ++newer_.cells;
    }
  }

  Half older_;
  Half newer_;
};

}  // namespace

void carve_growing_tree(const Room& room, const GrowthPolicy& policy, Random& random,
                        Carver& carver) {
  auto visited = large_vector<std::uint8_t>(room.graph.size());
  ActiveCells active;
  for (const Node start : room.starts) {
    visited[start] = 1;
    active.add(start);
    while (!active.empty()) {
      const ActiveCells::Place place = active.pick(policy, random);
      const Choices ways(room.graph, place.node(), [&](Node next) { return visited[next] == 0; });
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

}  // namespace mizmaze
