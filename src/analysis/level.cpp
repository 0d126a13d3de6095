#include "analysis/level.hpp"

#include <algorithm>
#include <bit>
#include <queue>
#include <utility>

#include "analysis/cave_floor.hpp"
#include "analysis/chokepoints.hpp"
#include "analysis/contours.hpp"
#include "analysis/distances.hpp"
#include "analysis/findings.hpp"
#include "analysis/floor_regions.hpp"
#include "analysis/regions.hpp"
#include "analysis/solve.hpp"
#include "base/errors.hpp"
#include "base/limits.hpp"
#include "base/text.hpp"
#include "grid/grid.hpp"
#include "grid/topology.hpp"

namespace mizmaze {
namespace {

std::optional<CellId> first_of_largest_region(const Cave& cave) {
  const FloorRegions regions(cave.walls, cave.wrap);
  if (regions.count() == 0) return std::nullopt;
  BitPlane floor = cave.walls;
  regions.keep_only(regions.largest(), floor);
  floor.invert();
  const BitPlane::Word* word = floor.row(0).data();
  std::size_t skipped = 0;
  while (word[skipped] == 0) ++skipped;
  return static_cast<CellId>(skipped / floor.words_per_row() * floor.width() +
                             skipped % floor.words_per_row() * BitPlane::kWordBits +
                             std::countr_zero(word[skipped]));
}

/// A cell, and how good a place it is to put something.
struct Place {
  std::int64_t merit = 0;
  CellId cell = 0;

  auto operator<=>(const Place&) const = default;
};

/// The farthest of these cells, where one without room around it counts as half as far.
Place best_place(const CaveFloor& floor, const Field& distance, CellId begin, CellId end) {
  Place best{.merit = -1, .cell = begin};
  for (CellId cell = begin; cell < end; ++cell) {
    const std::int64_t steps = distance[cell];
    if (2 * steps <= best.merit) continue;
    const std::int64_t merit = floor.has_room(cell) ? 2 * steps : steps;
    if (merit > best.merit) best = {merit, cell};
  }
  return best;
}

/// Of the shortest routes, one that keeps away from the rock and zigzags along diagonals.
Route natural_route(const CaveFloor& floor, const Graph& graph, const Field& distance, Node end) {
  Route route(distance[end] + 1);
  route.back() = end;
  Node last_move = 0;
  for (std::int32_t steps = distance[end]; steps > 0; --steps) {
    int best = -1;
    graph.for_each_step(route[steps], [&](Step step) {
      if (distance[step.to] != steps - 1) return;
      const int merit =
          (floor.has_room(step.to) ? 2 : 0) + (step.to - route[steps] != last_move ? 1 : 0);
      if (merit <= best) return;
      best = merit;
      route[steps - 1] = step.to;
    });
    last_move = route[steps - 1] - route[steps];
  }
  return route;
}

/// Lowers each distance to that from one more source.
void add_source(const Graph& graph, Node source, Field& distance, Pace& pace) {
  std::queue<Node> front({source});
  distance[source] = 0;
  for (; !front.empty(); front.pop()) {
    pace.tick();
    const std::int32_t steps = distance[front.front()] + 1;
    graph.for_each_step(front.front(), [&](Step step) {
      if (distance[step.to] <= steps) return;
      distance[step.to] = steps;
      front.push(step.to);
    });
  }
}

/// Puts each spot as far as can be from the ends and from the spots before it. Distances only
/// fall, so a heap of each block's best place needs updating only at its top.
std::vector<CellId> spread_spots(const CaveFloor& floor, const Graph& graph, Field distance,
                                 CellId goal, std::uint32_t count, const Context& context) {
  constexpr CellId kBlock = 256;
  Pace pace(context, "placing spots", std::uint64_t{graph.size()} * (1 + std::bit_width(count)));
  add_source(graph, goal, distance, pace);
  const auto best_in_block_of = [&](CellId cell) {
    const CellId begin = cell - cell % kBlock;
    return best_place(floor, distance, begin, std::min(begin + kBlock, graph.size()));
  };
  std::priority_queue<Place> places;
  for (CellId cell = 0; cell < graph.size(); cell += kBlock) places.push(best_in_block_of(cell));

  std::vector<CellId> spots;
  while (spots.size() < count) {
    const Place hoped = places.top();
    if (hoped.merit <= 0) {
      throw no_answer(
          "--spots {}: the floor has room for only {}; lower it, or use a larger --size",
          with_commas(count), with_commas(spots.size()));
    }
    places.pop();
    const Place place = best_in_block_of(hoped.cell);
    places.push(place);
    if (place != hoped) continue;
    spots.push_back(place.cell);
    add_source(graph, place.cell, distance, pace);
  }
  return spots;
}

/// The nearest of the cave's own goals; without any, a cell far from the start.
CellId choose_goal(const Cave& cave, const CaveFloor& floor, const Field& distance) {
  if (cave.ends.goals.empty())
    return best_place(floor, distance, 0, static_cast<CellId>(distance.size())).cell;
  // `kNoValue` is negative, so as an unsigned number it is farther than any distance.
  return std::ranges::min(cave.ends.goals, {},
                          [&](CellId goal) { return static_cast<std::uint32_t>(distance[goal]); });
}

/// Unless the cave has its own start, that is far from a goal or from some cell.
void find_by_walking(const Cave& cave, CellId first, const Style& style, const Context& context,
                     Findings& findings) {
  const CaveFloor floor(cave);
  const Graph graph = floor.graph();
  const auto is_floor = [&](CellId cell) { return cell < graph.size() && graph.has(cell); };
  if (!is_floor(cave.ends.start.value_or(first)) || !std::ranges::all_of(cave.ends.goals, is_floor))
    throw bad_input("the start or a goal is not on the floor; choose others with --ends");
  const auto walk_from = [&](Node cell) { return distances_from(graph, {&cell, 1}, context); };
  if (!cave.ends.goals.empty()) first = cave.ends.goals.front();
  const CellId start = cave.ends.start ? *cave.ends.start
                                       : best_place(floor, walk_from(first), 0, graph.size()).cell;
  Field distance = walk_from(start);
  const CellId goal = choose_goal(cave, floor, distance);
  findings.level.ends = {start, {goal}};
  if (style.solve && distance[goal] == kNoValue) throw walled_in(distance);
  if (style.solve) findings.solution = natural_route(floor, graph, distance, goal);
  if (style.color == Coloring::Distance) {
    findings.distance = style.level.spots > 0 ? distance : std::exchange(distance, {});
  }
  if (style.level.spots > 0) {
    findings.level.spots =
        spread_spots(floor, graph, std::exchange(distance, {}), goal, style.level.spots, context);
  }
  if (style.color != Coloring::Region) return;
  distance = Field();
  Regions regions(graph, context);
  for (const Region& region : regions.list) findings.region_sizes.push_back(region.nodes);
  findings.region = std::move(regions.of_node);
}

/// The other colorings are those of the maze that has a cell for each square of floor.
void add_maze_colorings(const Cave& cave, const Style& style, const Context& context,
                        Findings& findings) {
  const bool is_found = style.color == Coloring::None || style.color == Coloring::Distance ||
                        style.color == Coloring::Region;
  if (is_found && style.shade == Shade::None) return;
  BitPlane floor = cave.walls;
  floor.invert();
  Maze maze = without_walls(with_presence(Grid(cave.walls.size(), cave.wrap), std::move(floor)));
  maze.ends().start = findings.level.ends.start;
  Findings colored = find_for_style(
      maze, {.color = style.color, .shade = style.shade, .seed = style.seed}, context);
  colored.solution = std::move(findings.solution);
  colored.level = std::move(findings.level);
  findings = std::move(colored);
}

}  // namespace

void check_can_find_in_cave(std::uint64_t cells, const Style& style) {
  if (needs_ends(style) || style.level.outlines || style.color != Coloring::None ||
      style.shade != Shade::None)
    limits::check_cells(cells, limits::kAnalyzedCells, "a cave to analyze");
}

Findings find_for_style(const Cave& cave, const Style& style, const Context& context) {
  Findings findings;
  if (cave.depth > 1) return findings;
  check_can_find_in_cave(cave.walls.size().area(), style);
  if (style.level.outlines)
    findings.level.outlines = rock_outlines(Relief(cave, style, context), context);
  const bool needs_floor =
      shows_ends(cave, style) || style.color != Coloring::None || style.shade != Shade::None;
  if (!needs_floor && cave.walls.size().area() > limits::kAnalyzedCells) return findings;
  const std::optional<CellId> first = first_of_largest_region(cave);
  if (!first && needs_floor) throw no_answer("the cave has no floor to walk on; lower --fill");
  if (style.level.chokepoints) findings.level.chokepoints = find_chokepoints(cave, context);
  if (first) find_by_walking(cave, *first, style, context, findings);
  add_maze_colorings(cave, style, context, findings);
  if (style.picked_ends == PickedEnds::None && cave.ends.is_empty()) findings.level.ends = {};
  return findings;
}

}  // namespace mizmaze
