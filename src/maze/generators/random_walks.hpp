#pragma once

#include <cstdint>
#include <vector>

#include "maze/generators/choices.hpp"
#include "maze/generators/rectangle.hpp"

// What Wilson's algorithm and Aldous and Broder's share.

namespace mizmaze {

/// Warns where a walk will take far longer than the number of cells suggests.
void remark_on_slow_walk(const Grid& grid, Algorithm algorithm, const Context& context);

/// Carves the parts that are a tree or a single loop already, where a walk would take quadratic
/// time only to open every edge, or all but a random one. Returns 1 for each node that needs no
/// walk: theirs, and the absent ones.
std::vector<std::uint8_t> carve_thin_parts(const Graph& graph, Random& random, Carver& carver);

inline Step random_step(const Graph& graph, Node node, Random& random, Carver& carver) {
  carver.spend();
  return Choices(graph, node, [](Node) { return true; }).pick(random);
}

/// Random sides of a square cell, at two bits each.
class RandomSides {
 public:
  RandomSides(Random random, Carver& carver) : random_(random), carver_(carver) {}

  unsigned next() {
    if (left_ == 0) [[unlikely]] {
      carver_.spend();
      bits_ = random_.next();
      left_ = 32;
    }
    --left_;
    return static_cast<unsigned>(std::exchange(bits_, bits_ >> 2) & 3);
  }

 private:
  Random random_;
  Carver& carver_;
  std::uint64_t bits_ = 0;
  unsigned left_ = 0;
};

}  // namespace mizmaze
