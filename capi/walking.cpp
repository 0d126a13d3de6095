// What a game needs to know of a maze or a cave: ends, fields, paths and neighbors.

#include <algorithm>

#include "analysis/fields.hpp"
#include "base/text.hpp"
#include "boundary.hpp"
#include "cell_bytes.hpp"
#include "formats/tiled/playable.hpp"
#include "grid/graph.hpp"
#include "grid/tiling.hpp"
#include "mizmaze/solve.hpp"
#include "paint/projection.hpp"

using namespace mizmaze;
using namespace mizmaze::capi;

namespace {

const Maze& maze_of(const Figure& figure, std::string_view what) {
  if (const auto* maze = std::get_if<Maze>(&figure.subject())) return *maze;
  throw bad_input("only a maze has {}", what);
}

const Cave& cave_of(const Figure& figure, std::string_view what) {
  const auto* cave = std::get_if<Cave>(&figure.subject());
  if (cave != nullptr && cave->depth == 1) return *cave;
  throw bad_input("only a maze or a cave in two dimensions has {}", what);
}

mizmaze_buffer maze_field(const Figure& figure, const Maze& maze, FieldKind kind,
                          const Context& context) {
  Field field = field_of(maze, kind, figure.style().seed, context);
  Size shape = table_shape(figure.subject());
  if (kind == FieldKind::Detour) {
    field = wall_rows(maze, field);
    shape = {3, static_cast<std::uint32_t>(field.size() / 3)};
  } else if (kind == FieldKind::WallTree) {
    shape = maze.grid().is_lattice() ? Size{shape.width + 1, shape.height + 1}
                                     : Size{static_cast<std::uint32_t>(field.size()), 1};
  }
  return buffer_of<std::int32_t>(field, shape);
}

mizmaze_buffer row_of(std::span<const CellId> cells) {
  return buffer_of(cells, {static_cast<std::uint32_t>(cells.size()), 1});
}

Ends ends_of(const Figure& figure, const Context& context) {
  if (const auto* maze = std::get_if<Maze>(&figure.subject())) return maze->ends();
  const Cave& cave = cave_of(figure, "ends");
  const Level level = find_level(cave, {}, context);
  Ends ends{level.start, cave.goals};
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
    const std::string_view wanted = text_of(name, "name");
    const FieldKind kind = field_named(wanted);
    if (const auto* maze = std::get_if<Maze>(&whole.subject()))
      return maze_field(whole, *maze, kind, context_of(context));
    const Cave& cave = cave_of(whole, "the field " + in_quotes(wanted));
    return buffer_of<std::int32_t>(field_of(cave, kind, context_of(context)), cave.size());
  });
}

mizmaze_status mizmaze_figure_path(const mizmaze_figure* figure, const char* name,
                                   const mizmaze_context* context, mizmaze_buffer* cells) {
  return produce(cells, [&] {
    const Figure& whole = figure_of(figure);
    const std::string_view wanted = text_of(name, "name");
    const Context work = context_of(context);
    if (wanted == "longest")
      return row_of(longest_path(maze_of(whole, "a longest path"), whole.style().seed, work));
    if (wanted != "solution")
      throw bad_input("unknown path {}; use solution or longest", in_quotes(wanted));
    check_playable(whole.subject(), whole.style().map_source.get(), work);
    const auto* maze = std::get_if<Maze>(&whole.subject());
    return row_of(maze != nullptr ? solve(*maze, work) : solve(cave_of(whole, "a solution"), work));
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
