#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "grid/graph.hpp"

namespace mizmaze {

/// A maze as a graph whose edges open and close in constant time. An edge's number is its place in
/// `edges`, and not its id in the grid.
class Corridors {
 public:
  struct Edge {
    EdgeId id;
    std::array<Node, 2> cells;
    bool is_open;
    /// Stairs, tunnels and the sides of bridges stay as they are.
    bool is_fixed;
  };

  explicit Corridors(const Maze& maze);

  const std::vector<Edge>& edges() const { return edges_; }
  void toggle(std::uint32_t edge);

  unsigned degree(Node cell) const { return open_count_[cell]; }
  template <typename Visit>
  void for_each_step(Node cell, Visit&& visit) const {
    for (const Step step : passages_of(cell)) visit(step);
  }
  std::span<const Step> passages_of(Node cell) const {
    return {steps_.data() + first_step_[cell], open_count_[cell]};
  }
  std::span<const Step> walls_of(Node cell) const {
    return {steps_.data() + first_step_[cell] + open_count_[cell],
            steps_.data() + first_step_[cell + 1]};
  }

 private:
  std::vector<Edge> edges_;
  /// Each cell's steps lie together, with the open ones first.
  std::vector<Step> steps_;
  std::vector<std::uint32_t> first_step_;
  std::vector<std::uint8_t> open_count_;
};

}  // namespace mizmaze
