#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "analysis/regions.hpp"

namespace mizmaze {

/// The nodes at which loops meet, and the lengths of the corridors between them. Without them, a
/// region falls into trees that each have one or two ways out. So a search among loops needs to
/// visit only junctions, however long the corridors are. The graph must outlive this.
class Junctions {
 public:
  /// Regions that are trees or plain loops get none, and any other at least one.
  Junctions(const Graph& passages, const Regions& regions, const Context& context);

  Node first_in(std::int32_t region) const { return first_in_region_[region]; }

  /// Lowers each wall's detour, if it has one, to the shortest way round that passes a junction.
  void shorten(const Graph& walls, Field& detour, const Context& context) const;

 private:
  /// A way to a junction, which is given by its number.
  struct Way {
    std::int32_t junction = kNoValue;
    std::int32_t steps = 0;
  };

  class Search;

  void pick(const Regions& regions, const Context& context);
  bool is_junction(Node node) const {
    return exits_[node][0].junction != kNoValue && exits_[node][0].steps == 0;
  }
  /// Calls `visit(node, steps)` for each way from a junction that passes no other.
  template <typename Visit>
  void spread_from(Node junction, Visit visit) const;

  const Graph& passages_;
  std::vector<Node> nodes_;
  std::vector<Node> first_in_region_;
  /// For each node, the ways out of its tree. A junction has only the way to itself.
  std::vector<std::array<Way, 2>> exits_;
  /// The corridors from each junction, one after another.
  std::vector<Way> corridors_;
  std::vector<std::size_t> first_corridor_;
};

}  // namespace mizmaze
