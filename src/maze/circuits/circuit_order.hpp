#pragma once

#include <string_view>
#include <vector>

namespace mizmaze {

/// A stretch of a labyrinth's path. The path turns back at the end of each.
struct CircuitArc {
  /// From 1, at the outside.
  int circuit;
  /// How far it goes round: 4 is all the way.
  int quarters = 4;

  bool operator==(const CircuitArc&) const = default;
};

struct CircuitOrder {
  std::vector<CircuitArc> arcs;
  int circuits = 0;

  /// Whether it is one of those that are drawn from a cross and four dots: 3, 7, 11 and so on.
  bool is_classical() const;
};

/// A name, a number of circuits, or their order. Throws if no path can take that order.
CircuitOrder parse_circuit_order(std::string_view text);

}  // namespace mizmaze
