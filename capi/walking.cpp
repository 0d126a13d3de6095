// What a game needs to know of a maze or a cave: ends, fields, paths and neighbors.

#include <algorithm>
#include <array>

#include "analysis/findings.hpp"
#include "analysis/level.hpp"
#include "analysis/longest_paths.hpp"
#include "base/text.hpp"
#include "boundary.hpp"
#include "cell_bytes.hpp"
#include "grid/graph.hpp"
#include "grid/tiling.hpp"
#include "paint/projection.hpp"

using namespace mizmaze;
using namespace mizmaze::capi;

namespace {

struct NamedField {
  std::string_view name;
  Coloring coloring;
  Field Findings::* field;
  bool suits_caves = false;
};

constexpr std::array kFields{
    NamedField{"distance", Coloring::Distance, &Findings::distance, true},
    NamedField{"region", Coloring::Region, &Findings::region, true},
    NamedField{"number", Coloring::None, &Findings::number},
    NamedField{"tree", Coloring::Tree, &Findings::tree},
    NamedField{"flood", Coloring::Flood, &Findings::flood},
    NamedField{"depth", Coloring::Flood, &Findings::depth},
    NamedField{"loop", Coloring::Loop, &Findings::loop},
};

const NamedField& field_named(std::string_view name) {
  const auto* found = std::ranges::find(kFields, name, &NamedField::name);
  if (found != kFields.end()) return *found;
  std::array<std::string_view, kFields.size()> names;
  std::ranges::transform(kFields, names.begin(), &NamedField::name);
  throw bad_input("unknown field {}; {}", in_quotes(name), suggest(name, names));
}

const Maze& maze_of(const Figure& figure, std::string_view what) {
  if (const auto* maze = std::get_if<Maze>(&figure.subject())) return *maze;
  throw bad_input("only a maze has {}", what);
}

/// What the figure would know if it had this style.
Findings find(const Figure& figure, Style style, std::string_view what, const Context& context) {
  style.seed = figure.style().seed;
  if (const auto* maze = std::get_if<Maze>(&figure.subject()))
    return find_for_style(*maze, style, context);
  const auto* cave = std::get_if<Cave>(&figure.subject());
  if (cave != nullptr && cave->depth == 1) return find_for_style(*cave, style, context);
  throw bad_input("only a maze or a cave in two dimensions has {}", what);
}

mizmaze_buffer row_of(std::span<const CellId> cells) {
  return buffer_of(cells, {static_cast<std::uint32_t>(cells.size()), 1});
}

Ends ends_of(const Figure& figure, const Context& context) {
  if (const auto* maze = std::get_if<Maze>(&figure.subject())) return maze->ends();
  const Level level = find(figure, {}, "ends", context).level;
  Ends ends{level.start, std::get<Cave>(figure.subject()).goals};
  if (ends.goals.empty() && level.goal) ends.goals.push_back(*level.goal);
  return ends;
}

}  // namespace

mizmaze_status mizmaze_figure_ends(const mizmaze_figure* figure, const mizmaze_context* context,
                                   mizmaze_buffer* cells) {
  return produce(cells, [&] {
    Ends ends = ends_of(figure_of(figure), context_of(context));
    ends.goals.insert(ends.goals.begin(), ends.start.value_or(static_cast<CellId>(kNoValue)));
    return row_of(ends.goals);
  });
}

mizmaze_status mizmaze_figure_field(const mizmaze_figure* figure, const char* name,
                                    const mizmaze_context* context, mizmaze_buffer* values) {
  return produce(values, [&] {
    const Figure& whole = figure_of(figure);
    const NamedField& wanted = field_named(text_of(name, "name"));
    const std::string what = "the field " + in_quotes(wanted.name);
    if (!wanted.suits_caves) maze_of(whole, what);
    const Style style{.numbers = wanted.field == &Findings::number, .color = wanted.coloring};
    const Findings findings = find(whole, style, what, context_of(context));
    return buffer_of(std::span(findings.*wanted.field), table_shape(whole.subject()));
  });
}

mizmaze_status mizmaze_figure_path(const mizmaze_figure* figure, const char* name,
                                   const mizmaze_context* context, mizmaze_buffer* cells) {
  return produce(cells, [&] {
    const Figure& whole = figure_of(figure);
    const std::string_view wanted = text_of(name, "name");
    if (wanted == "solution")
      return row_of(find(whole, {.solve = true}, "a solution", context_of(context)).solution);
    if (wanted != "longest")
      throw bad_input("unknown path {}; use solution or longest", in_quotes(wanted));
    maze_of(whole, "a longest path");
    const Findings findings = find(whole, {.color = Coloring::Longest}, {}, context_of(context));
    return row_of(longest_of(findings.longest_by_region));
  });
}

mizmaze_status mizmaze_figure_neighbors(const mizmaze_figure* figure, mizmaze_buffer* cells) {
  return produce(cells, [&] {
    const Graph graph(maze_of(figure_of(figure), "neighbors"));
    unsigned most = 1;
    for (Node node = 0; node < graph.size(); ++node) most = std::max(most, graph.degree(node));
    std::vector<std::int32_t> table(std::size_t{most} * graph.size(), kNoValue);
    for (Node node = 0; node < graph.size(); ++node) {
      std::size_t next = std::size_t{most} * node;
      graph.for_each_step(node,
                          [&](Step step) { table[next++] = static_cast<std::int32_t>(step.to); });
    }
    return buffer_of<std::int32_t>(table, {most, graph.size()});
  });
}

mizmaze_status mizmaze_figure_centers(const mizmaze_figure* figure, const mizmaze_context* context,
                                      mizmaze_buffer* points) {
  return produce(points, [&] {
    const Figure& whole = figure_of(figure);
    const auto tiling = tiling_of(maze_of(whole, "centers").grid());
    const Projection projection = projection_of(whole, context_of(context));
    std::vector<float> coordinates;
    for (const Point center : tiling->centers) {
      const auto [x, y] = projection(center);
      coordinates.insert(coordinates.end(), {static_cast<float>(x), static_cast<float>(y)});
    }
    return buffer_of<float>(coordinates, {2, tiling->cell_count()});
  });
}
