// `render` and `solve`: the operations whose subject comes from a file.

#include <algorithm>
#include <utility>

#include "base/errors.hpp"
#include "base/text.hpp"
#include "base/work.hpp"
#include "formats/maze/block_map.hpp"
#include "maze/ends.hpp"
#include "maze/transforms.hpp"
#include "recipe/animation/animation_options.hpp"
#include "recipe/animation/maze_animation.hpp"
#include "recipe/cave_style_options.hpp"
#include "recipe/file_subject.hpp"
#include "recipe/map_input.hpp"
#include "recipe/operation.hpp"
#include "recipe/physical_options.hpp"
#include "recipe/style_options.hpp"
#include "recipe/tiled_options.hpp"
#include "recipe/transform_options.hpp"

namespace mizmaze {
namespace {

constexpr Option kTransformSeed{
    .name = "seed",
    .type = OptionType::Seed,
    .placeholder = "TEXT",
    .fallback = "0",
    .help =
        "Decides where to weave and braid, picks among longest paths of equal length, and draws "
        "scenarios.",
};

Plan plan_maze(Arguments& arguments, Maze maze) {
  MazeOptions options{.seed = seed_from_text(arguments.text(kTransformSeed)),
                      .floors = maze.grid().layout().floors};
  read_transforms(arguments, options);
  Style style = read_maze_style(arguments);
  style.seed = options.seed;
  Forecast forecast = forecast_maze(maze.grid().layout(), options);
  forecast.has_bridges |= !maze.bridges().empty();
  return {.make =
              [options, maze = std::move(maze)](const Context& context) mutable {
                return transform(std::move(maze), options, options.ends, context);
              },
          .style = std::move(style),
          .forecast = forecast};
}

/// An option that only a maze has turns a map's floor into one, with a cell for each square. Null
/// if there is none.
const Option* option_for_mazes(const Arguments& arguments) {
  const std::vector<const Option*> for_caves = cave_style_options().options;
  for (const OptionGroup& group : {transform_options(), maze_style_options()}) {
    for (const Option* option : group.options) {
      const bool is_shared = option->name == "ends" || option->name == "closed" ||
                             std::ranges::count(for_caves, option->name, &Option::name) > 0;
      if (!is_shared && arguments.has(*option)) return option;
    }
  }
  return nullptr;
}

/// A saved cave has its own ends among its cells, but not what became of those that were picked.
void preset_picked_ends(Arguments& arguments, const Settings& saved, bool solves) {
  const auto ends = saved.find(ends_option().name);
  if (ends == saved.end()) return;
  const std::string rule = to_lower(trim(ends->second.texts.front()));
  if (rule == "longest" || (rule == "none" && !solves)) arguments.preset(ends_option(), rule);
}

Plan plan_cave(Arguments& arguments, Cave cave, const std::optional<Settings>& saved, bool solves) {
  if (saved && cave.depth == 1) preset_level(arguments, *saved);
  Style style = read_cave_style(arguments);
  style.solve |= solves;
  if (cave.depth == 1) {
    const bool lacks_ends = !cave.start || cave.goals.empty();
    if (saved && lacks_ends) preset_picked_ends(arguments, *saved, style.solve);
    const std::optional<EndsChoice> ends = read_cave_ends(arguments, style);
    if (ends) place_ends(cave, *ends, arguments.context());
    if (arguments.has(kTransformSeed)) style.seed = seed_from_text(arguments.text(kTransformSeed));
    if (style.solve && !ends && lacks_ends && !saved) {
      remark(arguments.context(),
             "the map marks no start or no goal, so they are chosen far apart; see --ends");
    }
  }
  return {[cave = std::move(cave)](const Context&) mutable { return std::move(cave); },
          std::move(style)};
}

Plan plan_subject(Arguments& arguments, FileSubject& file, bool solves) {
  Subject& subject = file.subject;
  const Option* for_mazes = option_for_mazes(arguments);
  if (const auto* cave = std::get_if<Cave>(&subject);
      cave != nullptr && cave->depth == 1 && for_mazes != nullptr) {
    if (!arguments.is_redone()) {
      remark(
          arguments.context(),
          fmt::format("--{} is for mazes, so each square of this map's floor becomes a maze's cell",
                      for_mazes->name));
    }
    subject = maze_of_floor(*cave);
  }
  if (auto* maze = std::get_if<Maze>(&subject)) {
    Plan plan = plan_maze(arguments, std::move(*maze));
    plan.style.solve |= solves;
    if (plan.style.solve) plan.animation = read_pace(arguments, animate_maze(std::nullopt, true));
    plan.forecast->frames = plan.animation ? 1 : 0;
    return plan;
  }
  arguments.explain_unread("to another kind of file than this one, or with other options");
  if (auto* cave = std::get_if<Cave>(&subject))
    return plan_cave(arguments, std::move(*cave), file.made_with, solves);
  if (solves)
    throw bad_input("solve takes a maze or a cave, and this file holds an automaton's cells");
  return {[subject = std::move(subject)](const Context&) mutable { return std::move(subject); },
          read_cell_style(arguments)};
}

Plan plan_file(Arguments& arguments, bool solves) {
  FileSubject file = read_file_subject(arguments);
  return with_origin(plan_subject(arguments, file, solves), file.origin);
}

Plan plan_render(Arguments& arguments) {
  return plan_file(arguments, false);
}

Plan plan_solve(Arguments& arguments) {
  return plan_file(arguments, true);
}

void take_file_operand(std::span<const std::string> operands, Recipe& recipe) {
  if (operands.size() > 1) throw bad_input("{} takes one FILE", recipe.command());
  recipe.set("from", operands.front());
}

std::vector<OptionGroup> groups() {
  OptionGroup input{"Input", file_subject_options()};
  input.options.push_back(&kTransformSeed);
  return {input,           transform_options(),          maze_style_options(), tiled_options(),
          level_options(), physical_options_for_mazes(), animation_options()};
}

}  // namespace

const Operation& render_operation() {
  static const Operation operation{
      .command =
          {
              .name = "render",
              .summary = "Read a file, and transform, color or convert it",
              .operands = "FILE",
              .description = "Reads a maze, a cave or a pattern, whose format it tells by content.",
              .groups = groups(),
              .examples =
                  {
                      {"maze.json --tileset hedge -o hedge.png", "A saved maze in another style"},
                      {"maze.json --labyrinth 1 --color loop -o loop.svg",
                       "The same as a labyrinth"},
                  },
          },
      .plan = with_tiled_options<plan_render>,
      .take_operands = take_file_operand,
  };
  return operation;
}

const Operation& solve_operation() {
  static const Operation operation{
      .command =
          {
              .name = "solve",
              .summary = "Read a maze or a cave, and show its shortest path",
              .operands = "FILE",
              .description =
                  "Like render, with the shortest path from the start to the nearest goal. If "
                  "there is none, it says why and exits with status 1.",
              .groups = groups(),
              .examples =
                  {
                      {"maze.json -o solved.png", "Between the maze's own ends"},
                      {"maze.json --ends 0,0:20,15", "Between two cells"},
                  },
          },
      .plan = with_tiled_options<plan_solve>,
      .take_operands = take_file_operand,
  };
  return operation;
}

}  // namespace mizmaze
