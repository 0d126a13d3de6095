#pragma once

#include <cstdint>
#include <vector>

#include "grid/graph.hpp"
#include "mizmaze/context.hpp"

namespace mizmaze {

class Twigs;

struct Region {
  Node first = 0;
  std::uint32_t nodes = 0;
  std::uint32_t edges = 0;
  std::uint32_t dead_ends = 0;

  bool is_tree() const { return edges + 1 == nodes; }
  /// One loop, and nothing else.
  bool is_cycle() const { return edges == nodes && dead_ends == 0; }
};

/// The connected parts of a graph, numbered in the order of their first nodes.
struct Regions {
  Regions(const Graph& graph, const Context& context);
  Regions(const Twigs& twigs, const Context& context);

  std::vector<Node> first_nodes() const;

  Field of_node;
  std::vector<Region> list;
};

}  // namespace mizmaze
