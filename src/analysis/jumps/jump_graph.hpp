#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "analysis/jumps/contraction.hpp"
#include "analysis/jumps/jump_planes.hpp"

namespace mizmaze {

/// A map's jump points in reading order, with the jumps between them, so that only the two ends of
/// a query are left to scan from.
class JumpGraph {
 public:
  /// `contract` says what `most_links` is.
  JumpGraph(BitPlane floor, StepCosts costs, std::size_t most_links, const Context& context);

  const JumpPlanes& planes() const { return planes_; }
  const StepCosts& costs() const { return costs_; }

  Node size() const { return static_cast<Node>(places_.size()); }
  CellPosition place(Node point) const { return places_[point]; }
  Node point_at(CellPosition square) const;

  std::uint32_t rank(Node point) const { return ranks_[point]; }
  bool is_in_core(Node point) const { return ranks_[point] == kRankOfCore; }
  /// They lead to higher ranks, or stay within the core.
  std::span<const JumpLink> links_of(Node point) const { return links_.of(point); }
  /// The places of all jump points on a way whose points are each linked with the next.
  std::vector<CellPosition> unfold(std::vector<Node> way) const;

  /// For a point of the core: the first one that a path joins it with.
  Node region_of(Node point) const { return regions_[point]; }
  /// The points of the region that has most of the core.
  std::span<const Node> largest_region() const { return largest_region_; }

 private:
  void list_points();
  void find_jumps(const Context& context);
  void find_regions();

  JumpPlanes planes_;
  StepCosts costs_;
  std::vector<CellPosition> places_;
  /// By word of the plane of jump points.
  std::vector<Node> points_before_;
  LinkTable links_;
  std::vector<std::uint32_t> ranks_;
  std::vector<Node> regions_;
  std::vector<Node> largest_region_;
};

}  // namespace mizmaze
