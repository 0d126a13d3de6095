// Walk at random into unvisited cells; when stuck, go back along the walk to the last cell that
// still has such a neighbor.

#include <vector>

#include "base/large_vector.hpp"
#include "maze/generators/bit_rectangle.hpp"
#include "maze/generators/choices.hpp"
#include "maze/generators/generators.hpp"

namespace mizmaze {
namespace {

/// Not `kPickedSides`: the seeds of released mazes depend on this order.
constexpr auto kSidesToLeaveBy =
    make_side_table([](unsigned draw, unsigned count) { return draw % count; });

/// The sides that lead back along a walk, at two bits each.
class WayBack {
 public:
  void push(unsigned side) {
    if (bits_ == words_.size() * kWordBits) words_.resize(words_.size() + kMoreWords);
    std::uint32_t& word = words_[bits_ / kWordBits];
    const std::uint32_t shift = bits_ % kWordBits;
    word = (word & ~(3U << shift)) | side << shift;
    bits_ += 2;
  }

  unsigned pop() {
    bits_ -= 2;
    return (words_[bits_ / kWordBits] >> (bits_ % kWordBits)) & 3;
  }

 private:
  static constexpr std::size_t kWordBits = 32;
  static constexpr std::size_t kMoreWords = 64;

  std::vector<std::uint32_t> words_;
  std::size_t bits_ = 0;
};

}  // namespace

void carve_backtracker(const Room& room, Random& random, Carver& carver) {
  auto visited = large_vector<std::uint8_t>(room.graph.size());
  std::vector<Node> walk;
  for (const Node start : room.starts) {
    visited[start] = 1;
    walk.push_back(start);
    while (!walk.empty()) {
      const Choices ways(room.graph, walk.back(), [&](Node next) { return visited[next] == 0; });
      if (ways.empty()) {
        walk.pop_back();
        continue;
      }
      const Step step = ways.pick(random, room.bias);
      carver.open(step.edge);
      visited[step.to] = 1;
      walk.push_back(step.to);
    }
  }
}

// A table picks the move, so the only branch that is hard to predict is the one at a dead end.
void carve_backtracker_in_rectangle(Random& random, Carver& carver) {
  BitRectangle rectangle(carver);
  const std::uint32_t x = random.below(carver.grid().width());
  BitRectangle::Cell cell = rectangle.at(x, random.below(carver.grid().height()));
  rectangle.take(cell);
  SideSet free = rectangle.free_sides(cell);
  WayBack way_back;
  Random draws = random;  // A copy of our own can stay in a register.
  for (std::uint64_t left = carver.grid().cell_count() - 1; left > 0; --left) {
    const auto& sides = kSidesToLeaveBy[draws.below(kSideDraws)];
    while (free == 0) {
      cell = rectangle.beside(cell, way_back.pop());
      free = rectangle.free_sides(cell);
    }
    const unsigned side = sides[free];
    way_back.push(opposite_side(side));
    cell = rectangle.beside(cell, side);
    free = rectangle.join(cell, opposite_side(side));
  }
}

}  // namespace mizmaze
