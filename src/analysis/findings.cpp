#include "analysis/findings.hpp"

#include <optional>
#include <utility>

#include "analysis/detours.hpp"
#include "analysis/distances.hpp"
#include "analysis/longest_paths.hpp"
#include "analysis/loop_positions.hpp"
#include "analysis/solve.hpp"
#include "analysis/solvers/solvers.hpp"
#include "analysis/tree_order.hpp"
#include "base/limits.hpp"
#include "grid/posts.hpp"

namespace mizmaze {
namespace {

bool needs_flood(const Style& style) {
  return style.color == Coloring::Longest || style.color == Coloring::Flood ||
         shades_by_depth(style.shade);
}

bool needs_regions(const Style& style) {
  return style.numbers || shades_by_depth(style.shade) ||
         style.wall_color == WallColoring::Detour ||
         (style.color != Coloring::None && style.color != Coloring::Tree);
}

bool needs_tree(const Style& style) {
  return style.color == Coloring::Tree || shades_by_tree(style.shade);
}

bool needs_analysis(const Style& style) {
  return needs_regions(style) || needs_tree(style) || style.wall_color != WallColoring::None ||
         style.solve || style.level.spots > 0;
}

Field set_numbers(const Regions& regions) {
  Field numbers = regions.of_node;
  for (std::int32_t& number : numbers) {
    if (number != kNoValue) number = static_cast<std::int32_t>(regions.list[number].first + 1);
  }
  return numbers;
}

void find_by_region(const Maze& maze, const Graph& graph, const Style& style,
                    const Context& context, Findings& findings) {
  std::optional<Twigs> twigs(std::in_place, graph, context);
  Regions regions(*twigs, context);
  const std::optional<CellId> start = maze.ends().start;
  for (const Region& region : regions.list) findings.region_sizes.push_back(region.nodes);
  if (style.wall_color == WallColoring::Detour) {
    // Finding detours takes the most memory, so the twigs are freed first.
    twigs.reset();
    findings.detour =
        detours(graph, walls_between_cells(maze), maze.grid().edge_count(), regions, context);
    if (needs_flood(style) || style.color == Coloring::Distance) twigs.emplace(graph, context);
  }
  if (style.numbers) findings.number = set_numbers(regions);
  if (style.color == Coloring::Distance) {
    findings.distance =
        distances_from(*twigs, start ? std::vector{*start} : regions.first_nodes(), context);
  }
  if (style.color == Coloring::Loop) {
    std::vector<Node> starts = regions.first_nodes();
    if (start) starts[regions.of_node[*start]] = *start;
    findings.loop = loop_positions(graph, starts, context);
  }
  if (needs_flood(style))
    findings.longest_by_region = longest_paths(*twigs, regions, style.seed, context);
  if (regions.list.size() > 1 || style.color == Coloring::Region)
    findings.region = std::move(regions.of_node);
  if (!needs_flood(style)) return;
  regions.of_node = Field();
  Flood flood = flood_from(*twigs, findings.longest_by_region, context);
  findings.flood = std::move(flood.position);
  findings.depth = std::move(flood.depth);
}

}  // namespace

void check_can_find_in_maze(std::uint64_t cells, const Style& style) {
  if (style.numbers) limits::check_cells(cells, limits::kVectorCells, "--numbers");
  if (needs_analysis(style)) Graph::check_size(cells);
}

// The analyses that need the most scratch memory run first, while few results are held.
Findings find_for_style(const Maze& maze, const Style& style, const Context& context) {
  Findings findings;
  if (!needs_analysis(style)) return findings;
  check_can_find_in_maze(maze.grid().cell_count(), style);

  const Graph graph(maze);
  if (style.wall_color == WallColoring::Tree) {
    const Posts posts(maze);
    findings.wall_tree = posts.on_corners(tree_order(posts.graph(), context));
  }
  if (style.solve && style.solver) {
    findings.take_path_of(successful(record_search(maze, *style.solver, context)));
  } else if (style.solve) {
    findings.solution = solve(graph, maze.ends(), context);
  }
  if (style.level.spots > 0) findings.level.spots = find_spots(maze, style.level.spots, context);
  if (needs_tree(style)) findings.tree = tree_order(graph, context);
  if (needs_regions(style)) find_by_region(maze, graph, style, context, findings);
  return findings;
}

}  // namespace mizmaze
