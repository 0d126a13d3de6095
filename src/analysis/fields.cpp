// Gives one field at a time, by running the analyses for the simplest style that shows it.

#include "analysis/fields.hpp"

#include <algorithm>
#include <utility>

#include "analysis/cave_floor.hpp"
#include "analysis/findings.hpp"
#include "analysis/level.hpp"
#include "analysis/longest_paths.hpp"
#include "analysis/solve.hpp"
#include "base/errors.hpp"
#include "base/limits.hpp"
#include "base/text.hpp"
#include "grid/names.hpp"
#include "grid/topology.hpp"
#include "mizmaze/solve.hpp"

namespace mizmaze {
namespace {

struct FieldSource {
  Field Findings::* field;
  Coloring color = Coloring::None;
  WallColoring wall_color = WallColoring::None;
};

/// In the order of `FieldKind`.
constexpr std::array<FieldSource, kFieldNames.size()> kFieldSources{{
    {&Findings::distance, Coloring::Distance},
    {&Findings::tree, Coloring::Tree},
    {&Findings::flood, Coloring::Flood},
    {&Findings::depth, Coloring::Flood},
    {&Findings::region, Coloring::Region},
    {&Findings::loop, Coloring::Loop},
    {&Findings::number},
    {&Findings::wall_tree, Coloring::None, WallColoring::Tree},
    {&Findings::detour, Coloring::None, WallColoring::Detour},
}};

const FieldSource& source_of(FieldKind kind) {
  const auto index = static_cast<std::size_t>(kind);
  if (index >= kFieldSources.size()) throw bad_input("unknown field");
  return kFieldSources[index];
}

Findings find_in_cave(const Cave& cave, const Style& style, std::string_view what,
                      const Context& context) {
  const bool needs_flat_map =
      style.color == Coloring::Region || style.level.chokepoints || style.level.outlines;
  if (cave.depth != 1 && needs_flat_map)
    throw bad_input("only a cave in two dimensions has {}", what);
  limits::check_cells(cave.size().area(), limits::kAnalyzedCells, what);
  return find_for_style(cave, style, context);
}

}  // namespace

FieldKind field_named(std::string_view name) {
  const auto found = std::ranges::find(kFieldNames, name);
  if (found == kFieldNames.end())
    throw bad_input("unknown field {}; {}", in_quotes(name), suggest(name, kFieldNames));
  return static_cast<FieldKind>(found - kFieldNames.begin());
}

Field field_of(const Maze& maze, FieldKind kind, Seed seed, const Context& context) {
  const FieldSource& source = source_of(kind);
  const Style style{.numbers = kind == FieldKind::Number,
                    .color = source.color,
                    .wall_color = source.wall_color,
                    .seed = seed};
  return find_for_style(maze, style, context).*source.field;
}

Field field_of(const Cave& cave, FieldKind kind, const Context& context) {
  const FieldSource& source = source_of(kind);
  const std::string what = "the field " + in_quotes(name_of(kind, kFieldNames));
  if (kind != FieldKind::Distance && kind != FieldKind::Region)
    throw bad_input("only a maze has {}", what);
  return find_in_cave(cave, {.color = source.color}, what, context).*source.field;
}

std::vector<std::int32_t> wall_rows(const Maze& maze, const Field& by_edge) {
  std::vector<std::int32_t> rows;
  for_each_edge(maze.grid(), [&](EdgeId edge, CellId a, CellId b) {
    if (maze.is_open(edge)) return;
    rows.insert(rows.end(),
                {static_cast<std::int32_t>(a), static_cast<std::int32_t>(b), by_edge[edge]});
  });
  return rows;
}

Route solve(const Cave& cave, const Context& context) {
  if (cave.has_corridors) return solve(CaveFloor(cave).graph(), cave.ends, context);
  return find_in_cave(cave, {.solve = true}, "a solution", context).solution;
}

Route longest_path(const Maze& maze, Seed seed, const Context& context) {
  const Graph graph(maze);
  const Twigs twigs(graph, context);
  return longest_of(longest_paths(twigs, Regions(twigs, context), seed, context));
}

Level find_level(const Cave& cave, const LevelOptions& options, const Context& context) {
  const PickedEnds ends = cave.depth > 1 ? PickedEnds::Shown : PickedEnds::Listed;
  const std::string_view what = cave.depth > 1 ? "chokepoints or outlines" : "a level";
  return find_in_cave(cave, {.level = options, .picked_ends = ends}, what, context).level;
}

}  // namespace mizmaze
