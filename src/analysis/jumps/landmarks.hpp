#pragma once

#include <algorithm>
#include <cstdlib>
#include <span>
#include <vector>

#include "analysis/jumps/jump_graph.hpp"

namespace mizmaze {

/// The distances from a few jump points that lie far apart. No path between two squares is shorter
/// than the difference of theirs, and unlike a straight line, that estimate knows of the walls.
class Landmarks {
 public:
  /// They lie in the largest region. A graph that is tiny or huge gets fewer.
  Landmarks(const JumpGraph& graph, std::size_t most, const Context& context);

  std::size_t count() const { return count_; }
  /// From each landmark; all 0 outside that region.
  std::span<const PathCost> distances_of(Node point) const {
    return {distances_.data() + rows_[point] * count_, count_};
  }

  PathCost estimate(Node point, std::span<const PathCost> distances_of_goal) const {
    const std::span<const PathCost> own = distances_of(point);
    PathCost most = 0;
    for (std::size_t i = 0; i < own.size(); ++i)
      most = std::max<PathCost>(most, std::abs(own[i] - distances_of_goal[i]));
    return most;
  }

 private:
  std::size_t count_;
  std::vector<std::uint32_t> rows_;
  std::vector<PathCost> distances_;
};

}  // namespace mizmaze
