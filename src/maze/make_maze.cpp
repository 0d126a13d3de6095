#include <utility>

#include "analysis/islands.hpp"
#include "base/errors.hpp"
#include "base/limits.hpp"
#include "base/work.hpp"
#include "grid/graph.hpp"
#include "grid/grid.hpp"
#include "grid/shapes.hpp"
#include "grid/topology.hpp"
#include "maze/carve.hpp"
#include "maze/default_ends.hpp"
#include "maze/ends.hpp"
#include "maze/islands.hpp"
#include "maze/labyrinth.hpp"
#include "maze/order.hpp"
#include "maze/transforms.hpp"

namespace mizmaze {
namespace {

/// A shape's thin tips may leave cells that touch the rest only at a corner. They are dropped.
Grid shaped(const Grid& whole, Shape shape, const Context& context) {
  limits::check_cells(whole.cell_count(), limits::kAnalyzedCells, "a maze with an outline");
  Grid grid = whole.masked(draw_shape(shape, mask_picture_size(whole)));
  if (grid.presence() == nullptr) return grid;
  return with_presence(grid, find_islands(grid, context).largest);
}

Grid make_grid(const MazeOptions& options, const Context& context) {
  const Grid whole({options.grid, options.size, options.floors, options.wrap});
  if (options.shape && options.mask)
    throw bad_input("--mask and --shape both give the outline; leave one out");
  if (options.shape) return shaped(whole, *options.shape, context);
  Grid grid = options.mask ? whole.masked(*options.mask) : whole;
  if (options.mask && options.joins_islands) return with_islands_joined(grid, context);
  if (grid.presence() != nullptr && context.note) {
    const std::size_t islands = find_islands(grid, context).count;
    if (islands > 1)
      remark(
          context,
          fmt::format(
              "the outline has {} islands, and each gets a maze of its own; --join makes them one",
              islands));
  }
  return grid;
}

EndsChoice ends_of(const Grid& grid, const MazeOptions& options, const Context& context) {
  if (options.ends) return *options.ends;
  const bool is_closed = options.labyrinth > 0 || options.regions > 1;
  return is_closed ? EndsChoice{EndsRule::None} : default_ends(grid, context);
}

void add_ends(Maze& maze, const EndsChoice& ends, const MazeOptions& options,
              const Context& context) {
  if (options.labyrinth > 0 && ends.rule == EndsRule::Corners) {
    cut_loop_open(maze, context);
    return;
  }
  place_ends(maze, ends, context);
  const bool may_be_apart =
      options.regions > 1 || options.labyrinth > 0 ||
      (maze.grid().presence() != nullptr && options.ends && ends.rule == EndsRule::Cells);
  if (may_be_apart && !options.steps) check_ends_are_joined(maze, context);
}

/// Refuses at once what would otherwise fail only after the carving, or after another transform.
void check_transforms(const Grid& grid, const MazeOptions& options,
                      const std::optional<EndsChoice>& ends) {
  const bool is_woven = options.weave > 0;
  const Size final_size = labyrinth_size(grid.layout(), options.labyrinth);
  if (options.labyrinth > 0 && is_woven) throw labyrinth_with_bridges();
  if (is_woven) check_weavable(grid);
  if (options.braid > 0) Graph::check_size(grid.cell_count());
  const EndsRule rule = ends ? ends->rule : EndsRule::None;
  const bool solves_labyrinth = options.labyrinth > 0 && !options.steps &&
                                (rule == EndsRule::Sides || rule == EndsRule::Cells);
  if (rule == EndsRule::Longest || solves_labyrinth || asks_anything(options.requirements))
    Graph::check_size(options.labyrinth > 0 ? final_size.area() : grid.cell_count());
}

Maze make_on(const Grid& grid, const MazeOptions& options, const EndsChoice& ends,
             const Context& context) {
  return transform(carve(grid, options, context), options, ends, context);
}

}  // namespace

Maze transform(Maze maze, const MazeOptions& options, const std::optional<EndsChoice>& ends,
               const Context& context) {
  check_transforms(maze.grid(), options, ends);
  maze = weave(std::move(maze), options.weave, options.seed, context);
  maze = braid(std::move(maze), options.braid, options.seed, context);
  maze = make_labyrinth(std::move(maze), options.labyrinth, context);
  if (ends) add_ends(maze, *ends, options, context);
  if (options.is_closed) maze.ends().doors.clear();
  return maze;
}

Maze make_maze(const MazeOptions& options, const Context& context) {
  const Grid grid = make_grid(options, context);
  check_transforms(grid, options, options.ends);
  const EndsChoice ends = ends_of(grid, options, context);
  if (!asks_anything(options.requirements)) return make_on(grid, options, ends, context);

  if (options.steps || (options.regions > 1 && ends.rule != EndsRule::Longest)) {
    throw bad_input(
        "--difficulty and --solution-length need a solution in every try\n"
        "leave out --steps, and with --regions use --ends longest");
  }
  MazeOptions chosen = options;
  chosen.mask.reset();
  chosen.events = {};
  const auto make_try = [&](Seed seed) {
    MazeOptions attempt = chosen;
    attempt.seed = seed;
    return make_on(grid, attempt, ends, {.threads = 1});
  };
  chosen.seed = find_seed_for(options.requirements, options.seed,
                              grid.present_count() << (2 * options.labyrinth), make_try, context);
  chosen.events = options.events;
  return make_on(grid, chosen, ends, context);
}

}  // namespace mizmaze
