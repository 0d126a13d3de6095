#include <utility>

#include "base/errors.hpp"
#include "grid/graph.hpp"
#include "grid/topology.hpp"
#include "maze/algorithms.hpp"
#include "maze/carve.hpp"
#include "maze/default_ends.hpp"
#include "maze/design/design.hpp"
#include "maze/ends.hpp"
#include "maze/labyrinth.hpp"
#include "maze/order.hpp"
#include "maze/transforms.hpp"

namespace mizmaze {
namespace {

EndsChoice ends_of(const Grid& grid, const MazeOptions& options, const Context& context) {
  if (options.ends) return *options.ends;
  const bool is_closed = options.labyrinth > 0 || options.regions > 1;
  if (is_closed) return {EndsRule::None};
  if (options.algorithm != Algorithm::Percolation) return default_ends(grid, context);
  return {.rule = EndsRule::Longest, .seed = options.seed};
}

void add_ends(Maze& maze, const EndsChoice& ends, const MazeOptions& options,
              const Context& context) {
  if (options.labyrinth > 0 && ends.rule == EndsRule::Corners) {
    cut_loop_open(maze, context);
    return;
  }
  place_ends(maze, ends, context);
  const bool may_be_apart =
      options.regions > 1 || options.labyrinth > 0 || options.algorithm == Algorithm::Percolation ||
      (may_have_islands(maze.grid()) && options.ends && ends.rule == EndsRule::Cells);
  if (may_be_apart && !options.steps) check_ends_are_joined(maze, context);
}

/// Refuses at once what would otherwise fail only after the carving, or after another transform.
void check_transforms(const Grid& grid, const MazeOptions& options,
                      const std::optional<EndsChoice>& ends) {
  const bool is_woven = options.weave > 0;
  const Size final_size = labyrinth_layout(grid.layout(), options.labyrinth).size;
  if (options.labyrinth > 0 && is_woven) throw labyrinth_with_bridges();
  if (is_woven) check_weavable(grid);
  if (options.braid > 0) Graph::check_size(grid.cell_count());
  const EndsRule rule = ends ? ends->rule : EndsRule::None;
  const bool solves_labyrinth = options.labyrinth > 0 && !options.steps &&
                                (rule == EndsRule::Sides || rule == EndsRule::Cells);
  if (follows_passages(rule) || solves_labyrinth || asks_anything(options.requirements))
    Graph::check_size(options.labyrinth > 0 ? final_size.area() : grid.cell_count());
}

Maze make_on(const Groundwork& ground, const MazeOptions& options, const EndsChoice& ends,
             const Context& context) {
  Maze maze = carve(ground, options, context);
  if (!ground.ends) return transform(std::move(maze), options, ends, context);
  maze.ends() = *ground.ends;
  return transform(std::move(maze), options, std::nullopt, context);
}

/// Random ends are drawn anew, since two that lie side by side would spoil every try.
EndsChoice ends_of_try(EndsChoice ends, Seed seed) {
  if (ends.rule == EndsRule::Random) ends.seed = seed;
  return ends;
}

/// The designer steers into a range by itself, so only a grade needs a search.
Maze make_designed(const Groundwork& ground, const MazeOptions& options, const EndsChoice& ends,
                   const Context& context) {
  check_designable(ground.grid, options);
  MazeOptions draft = options;
  draft.braid = 0;
  if (options.requirements.grade) {
    draft.events = {};
    const auto make_try = [&](Seed seed) {
      MazeOptions attempt = draft;
      attempt.seed = seed;
      return make_on(ground, attempt, ends, {.threads = 1});
    };
    draft.seed = find_seed_for({.grade = options.requirements.grade}, options.seed,
                               ground.grid.present_count(), make_try, context);
    draft.events = options.events;
  }
  Maze maze = make_on(ground, draft, ends, context);
  design(maze, options, context);
  return braid(std::move(maze), options.braid, options.seed, context);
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
  if (options.labyrinth != labyrinth_times(options)) {
    MazeOptions looped = options;
    looped.labyrinth = labyrinth_times(options);
    return make_maze(looped, context);
  }
  const Groundwork ground = lay_groundwork(options, context);
  const Grid& grid = ground.grid;
  check_transforms(grid, options, options.ends);
  const EndsChoice ends = ends_of(grid, options, context);
  if (options.is_designed) return make_designed(ground, options, ends, context);
  if (!asks_anything(options.requirements)) return make_on(ground, options, ends, context);

  const bool may_be_apart = options.regions > 1 || options.algorithm == Algorithm::Percolation;
  if (options.steps || (may_be_apart && !follows_passages(ends.rule))) {
    throw bad_input(
        "--difficulty and --solution-length need a solution in every try\n"
        "leave out --steps, and with --regions or percolation use --ends longest or random");
  }
  MazeOptions chosen = options;
  chosen.mask.reset();
  chosen.events = {};
  const auto make_try = [&](Seed seed) {
    MazeOptions attempt = chosen;
    attempt.seed = seed;
    return make_on(ground, attempt, ends_of_try(ends, seed), {.threads = 1});
  };
  chosen.seed = find_seed_for(options.requirements, options.seed,
                              grid.present_count() << (2 * options.labyrinth), make_try, context);
  chosen.events = options.events;
  return make_on(ground, chosen, ends_of_try(ends, chosen.seed), context);
}

}  // namespace mizmaze
