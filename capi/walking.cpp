// What a game needs to know of a maze or a cave: ends, fields, paths and neighbors.

#include <algorithm>

#include "analysis/fields.hpp"
#include "analysis/solvers/solvers.hpp"
#include "base/text.hpp"
#include "boundary.hpp"
#include "figure/views.hpp"
#include "formats/picture/picture_source.hpp"
#include "formats/tiled/playable.hpp"
#include "grid/graph.hpp"
#include "grid/tiling.hpp"
#include "maze/formats/plain_lattice.hpp"
#include "maze/paint/projection.hpp"
#include "mizmaze/solve.hpp"

using namespace mizmaze;
using namespace mizmaze::capi;

namespace {

const Walkable& walkable_of(const Views& views, std::string_view what) {
  if (const Walkable* walkable = views.walkable()) return *walkable;
  throw bad_input("only a maze or a cave has {}", what);
}

MazeFigure maze_of(const Figure& figure, std::string_view what) {
  if (views_of(figure.subject())->has_thin_walls()) return as_maze(figure, what);
  throw bad_input("only a maze has {}", what);
}

/// Most fields have a number for each cell, but these are of walls and of corners.
Size shape_of_field(const Figure& figure, FieldKind kind, std::size_t numbers) {
  const Size cells = views_of(figure.subject())->table_shape();
  const auto count = static_cast<std::uint32_t>(numbers);
  if (kind == FieldKind::Detour) return {3, count / 3};
  if (kind != FieldKind::WallTree) return cells;
  const bool is_lattice = maze_of(figure, "corners").subject().grid().is_lattice();
  return is_lattice ? Size{cells.width + 1, cells.height + 1} : Size{count, 1};
}

mizmaze_buffer row_of(std::span<const CellId> cells) {
  return buffer_of(cells, {static_cast<std::uint32_t>(cells.size()), 1});
}

}  // namespace

mizmaze_status mizmaze_figure_ends(const mizmaze_figure* figure, const mizmaze_context* context,
                                   mizmaze_buffer* cells) {
  return produce(cells, [&] {
    Ends ends =
        walkable_of(*views_of(figure_of(figure).subject()), "ends").ends(context_of(context));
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
    const Field field = walkable_of(*views_of(whole.subject()), "the field " + in_quotes(wanted))
                            .field(kind, whole.style().seed, context_of(context));
    return buffer_of<std::int32_t>(field, shape_of_field(whole, kind, field.size()));
  });
}

mizmaze_status mizmaze_figure_path(const mizmaze_figure* figure, const char* name,
                                   const mizmaze_context* context, mizmaze_buffer* cells) {
  return produce(cells, [&] {
    const Figure& whole = figure_of(figure);
    const std::string_view wanted = text_of(name, "name");
    const Context work = context_of(context);
    if (wanted == "longest")
      return row_of(
          longest_path(maze_of(whole, "a longest path").subject(), whole.style().seed, work));
    if (wanted != "solution" && wanted != "expanded")
      throw bad_input("unknown path {}; use solution, longest or expanded", in_quotes(wanted));
    const std::optional<Solver> solver = whole.style().solver;
    if (wanted == "expanded" && !solver)
      throw bad_input("only a figure that was made with --solver has expanded cells");
    check_playable(whole.subject(), whole.style().map_source.get(), work);
    check_picture_can_be_solved(whole.subject(), whole.style().picture_source.get(), work);
    const auto views = views_of(whole.subject());
    const Walkable& walkable = walkable_of(*views, "a solution");
    if (!solver) return row_of(walkable.solution(work));
    const SearchRecord record = successful(walkable.search(*solver, work));
    return row_of(wanted == "solution" ? record.route : record.expanded);
  });
}

mizmaze_status mizmaze_figure_neighbors(const mizmaze_figure* figure, mizmaze_buffer* cells) {
  return produce(cells, [&] {
    const Graph graph(maze_of(figure_of(figure), "neighbors").subject());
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
    const auto tiling = tiling_of(maze_of(whole, "centers").subject().grid());
    const Projection projection = projection_of(maze_of(whole, "centers"), context_of(context));
    std::vector<float> coordinates;
    for (const Point center : tiling->centers) {
      const auto [x, y] = projection(center);
      coordinates.insert(coordinates.end(), {static_cast<float>(x), static_cast<float>(y)});
    }
    return buffer_of<float>(coordinates, {2, tiling->cell_count()});
  });
}
