// Walk at random into unvisited cells; when stuck, go back along the walk to the last cell that
// still has such a neighbor.

#include <bit>

#include "base/large_vector.hpp"
#include "maze/generators/choices.hpp"
#include "maze/generators/generators.hpp"
#include "maze/generators/rectangle.hpp"

namespace mizmaze {
namespace {

/// A multiple of 1, 2, 3 and 4, so one draw picks fairly among any number of free sides.
constexpr std::uint32_t kDraws = 12;
constexpr unsigned kAllTaken = 0xf;

/// The side to leave by, for a draw and a bit for each side whose neighbor is taken.
constexpr auto kSidesToLeaveBy = [] {
  std::array<std::array<std::uint8_t, kAllTaken + 1>, kDraws> sides{};
  for (unsigned draw = 0; draw < kDraws; ++draw) {
    for (unsigned taken = 0; taken < kAllTaken; ++taken) {
      unsigned ways = kAllTaken & ~taken;
      for (unsigned skip = draw % std::popcount(ways); skip > 0; --skip) ways &= ways - 1;
      sides[draw][taken] = static_cast<std::uint8_t>(std::countr_zero(ways));
    }
  }
  return sides;
}();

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

// The cells hold the way back, so there is no stack, and a table picks the move, so the only branch
// that is hard to predict is the one at a dead end.
void carve_backtracker_in_rectangle(Random& random, Carver& carver) {
  Rectangle rectangle(carver);
  const auto offsets = rectangle.offsets();
  const auto taken_around = [&](const Rectangle::Cell* cell) {
    const auto bit = [&](Side side) { return (cell[offsets[side]] & Rectangle::kTaken) << side; };
    return static_cast<unsigned>(bit(North) | bit(East) | bit(South) | bit(West)) /
           Rectangle::kTaken;
  };

  Rectangle::Cell* cell = rectangle.random_cell(random);
  *cell = Rectangle::kRoot;
  Random draws = random;  // A copy of our own can stay in a register.
  for (std::uint64_t left = carver.grid().cell_count() - 1; left > 0; --left) {
    const auto& sides = kSidesToLeaveBy[draws.below(kDraws)];
    unsigned taken = taken_around(cell);
    while (taken == kAllTaken) {
      cell += offsets[*cell & Rectangle::kSideBits];
      taken = taken_around(cell);
    }
    const unsigned side = sides[taken];
    cell += offsets[side];
    rectangle.join(cell, Rectangle::opposite(side));
  }
  rectangle.finish();
}

}  // namespace mizmaze
