// Distances here are steps across a grid without walls, which no maze on that grid can shorten.

#include "maze/default_ends.hpp"

#include <algorithm>
#include <array>

#include "analysis/distances.hpp"
#include "grid/topology.hpp"
#include "maze/ends.hpp"

namespace mizmaze {
namespace {

struct Candidate {
  CellId cell = 0;
  std::int64_t distance = -1;

  /// Among equals the last stays, as the last cell is the usual goal.
  void keep_farther(const Candidate& other) {
    if (other.distance >= distance) *this = other;
  }
};

/// The goals to choose from, with their distances from the start.
struct Goals {
  Candidate corner;
  /// The farthest cell that can have a door, if there is one.
  Candidate on_outline;
  Candidate farthest;
};

/// From the top left cell. This needs no memory, so it serves the largest and the streamed mazes.
Goals goals_on_whole_lattice(const Grid& grid) {
  const std::int64_t width = grid.width();
  const std::int64_t height = grid.height();
  const bool has_outline = !joins_top_and_bottom(grid.wrap());
  const auto down_to = [&](std::int64_t y) { return has_outline ? y : std::min(y, height - y); };
  Goals goals;
  for (std::uint32_t y = 0; y < height; ++y) {
    // Cell x of this row is `rightward + x` steps away, or `leftward - x` across the seam.
    const std::int64_t rightward = down_to(y);
    const std::int64_t leftward = width + down_to(row_across_seam(grid, y));
    const auto at = [&](std::int64_t x) {
      return Candidate{static_cast<CellId>(y * width + x), std::min(rightward + x, leftward - x)};
    };
    const Candidate best = at(std::clamp<std::int64_t>((leftward - rightward) / 2, 0, width - 1));
    goals.farthest.keep_farther(best);
    if (has_outline && (y == 0 || y + 1 == height)) goals.on_outline.keep_farther(best);
    if (y + 1 == height) goals.corner = at(width - 1);
  }
  return goals;
}

Goals goals_by_search(const Grid& grid, CellId first, CellId last, const Context& context) {
  const Field distance = distances_from(Graph(without_walls(grid)), std::array{first}, context);
  Goals goals{.corner = {last, distance[last]}};
  for (CellId cell = 0; cell < distance.size(); ++cell) {
    if (distance[cell] == kNoValue) continue;
    const Candidate candidate{cell, distance[cell]};
    goals.farthest.keep_farther(candidate);
    if (candidate.distance >= goals.on_outline.distance && can_have_door(grid, cell))
      goals.on_outline = candidate;
  }
  return goals;
}

/// A grid that wraps has rows of one length.
CellAddress address_of(const Grid& grid, CellId cell) {
  const std::uint32_t row = cell / grid.width();
  return {cell % grid.width(), row % grid.height(), row / grid.height()};
}

}  // namespace

EndsChoice default_ends(const Grid& grid, const Context& context) {
  if (grid.wrap() == Wrap::None) return {EndsRule::Corners};
  const auto [first, last] = corners_of(grid, context);
  const Goals goals = grid.is_lattice() && grid.presence() == nullptr
                          ? goals_on_whole_lattice(grid)
                          : goals_by_search(grid, first, last, context);
  const auto is_far = [&](const Candidate& goal) {
    return 2 * goal.distance > goals.farthest.distance;
  };
  // Only a ring keeps its corners on opposite edges; any other surface joins those edges.
  if (grid.wrap() == Wrap::Ring && is_far(goals.corner)) return {EndsRule::Corners};
  const Candidate& goal = is_far(goals.on_outline) ? goals.on_outline : goals.farthest;
  return {EndsRule::Cells, address_of(grid, first), address_of(grid, goal.cell)};
}

}  // namespace mizmaze
