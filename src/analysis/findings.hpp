#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <utility>
#include <vector>

#include "analysis/solvers/search_record.hpp"
#include "mizmaze/context.hpp"
#include "mizmaze/field.hpp"
#include "mizmaze/level.hpp"
#include "mizmaze/maze.hpp"
#include "mizmaze/style.hpp"

namespace mizmaze {

struct PatternFraming;

class Figure;

/// What a style needs to know about a maze or a cave. What it does not need is empty, and an absent
/// cell has no values.
struct Findings {
  /// `FieldKind` says what these are.
  Field number;
  Field tree;
  Field flood;
  Field depth;
  Field distance;
  Field loop;
  Field wall_tree;
  Field detour;

  /// Regions are numbered in the order of their first cells. This is left empty if there is only
  /// one, unless the style colors regions; `region_of` serves either way.
  Field region;
  /// The number of cells in each region.
  std::vector<std::uint32_t> region_sizes;
  std::vector<Route> longest_by_region;
  /// A shortest path from the start to the nearest goal, or else the path of `Style::solver`.
  Route solution;
  /// That solver's count of expansions.
  std::optional<std::uint64_t> expanded;

  /// For a cave. A maze has only the spots.
  Level level;

  /// For a pattern: the part of it that pictures show.
  std::shared_ptr<const PatternFraming> framing;

  /// In a frame of an animation: a color for each cell of a maze or a cave, blended over its own.
  std::shared_ptr<const std::vector<Color>> wash;
  /// In a frame of Kruskal's steps: the walls that it has refused so far, and the one in its hand.
  std::vector<EdgeId> refused_walls;
  std::optional<EdgeId> tried_wall;
  /// In a frame of a cave that is still growing: the finished figure, whose legend it shows.
  std::shared_ptr<const Figure> legend_source;

  /// The first, unless a solver has come to another.
  std::optional<CellId> goal_among(const Ends& ends) const {
    return expanded && !solution.empty() ? std::optional(solution.back()) : ends.goal();
  }

  void take_path_of(SearchRecord record) {
    solution = std::move(record.route);
    expanded = record.expanded.size();
  }

  std::int32_t region_of(CellId cell) const { return region.empty() ? 0 : region[cell]; }
};

constexpr bool shades_by_depth(Shade shade) {
  return shade == Shade::Depth || shade == Shade::DepthAndTree;
}

constexpr bool shades_by_tree(Shade shade) {
  return shade == Shade::Tree || shade == Shade::DepthAndTree;
}

/// Throws if a maze of so many cells is too large for the analyses that a style needs.
void check_can_find_in_maze(std::uint64_t cells, const Style& style);

/// Runs the analyses that a style needs, and no others.
Findings find_for_style(const Maze& maze, const Style& style, const Context& context);

}  // namespace mizmaze
