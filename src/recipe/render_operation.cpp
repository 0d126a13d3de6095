// `render` and `solve`: the operations whose subject comes from a file.

#include <utility>

#include "base/errors.hpp"
#include "formats/read_subject.hpp"
#include "maze/transforms.hpp"
#include "mizmaze/output.hpp"
#include "paint/state_rows.hpp"
#include "recipe/animation/animation_options.hpp"
#include "recipe/animation/maze_animation.hpp"
#include "recipe/cave_style_options.hpp"
#include "recipe/common_options.hpp"
#include "recipe/operation.hpp"
#include "recipe/recipe_json.hpp"
#include "recipe/style_options.hpp"
#include "recipe/tiled_options.hpp"
#include "recipe/transform_options.hpp"

namespace mizmaze {
namespace {

constexpr Option kFrom{
    .name = "from",
    .type = OptionType::File,
    .placeholder = "FILE",
    .help = "The file to read; the same as the FILE argument.",
};
constexpr Option kTransformSeed{
    .name = "seed",
    .type = OptionType::Seed,
    .placeholder = "TEXT",
    .fallback = "0",
    .help = "Decides where to weave and braid, and picks among longest paths of equal length.",
};

/// The saved form takes at least a byte for each of these.
std::uint64_t saved_entries(const Subject& subject) {
  if (const auto* maze = std::get_if<Maze>(&subject)) return maze->grid().cell_count();
  const auto* pattern = std::get_if<Pattern>(&subject);
  if (pattern != nullptr && !pattern->scattered.empty()) return pattern->scattered.size();
  return StateRows(subject).size().area();
}

/// The recipe carries what was read in the saved form, whatever form it came in.
void record_subject(Arguments& arguments, const Subject& subject) {
  Setting setting;
  if (saved_entries(subject) <= kMostCarriedBytes) {
    std::string saved = encode(Figure(subject), "json");
    if (saved.size() <= kMostCarriedBytes) setting.file = InputFile{.content = std::move(saved)};
  }
  arguments.record(kFrom, std::move(setting));
}

Plan plan_maze(Arguments& arguments, Maze maze) {
  MazeOptions options{.seed = seed_from_text(arguments.text(kTransformSeed)),
                      .floors = maze.grid().shape().floors};
  read_transforms(arguments, options);
  Style style = read_maze_style(arguments);
  style.seed = options.seed;
  return {[options, maze = std::move(maze)](const Context& context) mutable {
            return transform(std::move(maze), options, options.ends, context);
          },
          std::move(style)};
}

Plan plan_file(Arguments& arguments, bool solves) {
  if (!arguments.has(kFrom))
    throw bad_input("a FILE to read is missing; give its name, or - for standard input");
  Subject subject = read_subject(arguments.file(kFrom), arguments.context());
  record_subject(arguments, subject);
  if (auto* maze = std::get_if<Maze>(&subject)) {
    Plan plan = plan_maze(arguments, std::move(*maze));
    plan.style.solve |= solves;
    if (plan.style.solve) plan.animation = read_pace(arguments, animate_maze(std::nullopt, true));
    return plan;
  }
  if (solves && !std::holds_alternative<Cave>(subject))
    throw bad_input("solve takes a maze or a cave, and this file holds an automaton's cells");
  Style style = std::holds_alternative<Cave>(subject) ? read_cave_style(arguments)
                                                      : read_cell_style(arguments);
  style.solve |= solves;
  arguments.explain_unread("to another kind of file than this one, or with other options");
  return {[subject = std::move(subject)](const Context&) mutable { return std::move(subject); },
          std::move(style)};
}

Plan plan_render(Arguments& arguments) {
  return plan_file(arguments, false);
}

Plan plan_solve(Arguments& arguments) {
  return plan_file(arguments, true);
}

void take_operands(std::span<const std::string> operands, Recipe& recipe) {
  if (operands.size() > 1) throw bad_input("{} takes one FILE", recipe.command().name);
  recipe.set(kFrom.name, operands.front());
}

std::vector<OptionGroup> groups() {
  return {{"Input", {&kFrom, &kTransformSeed}},
          transform_options(),
          maze_style_options(),
          tiled_options(),
          level_options(),
          animation_options()};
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
      .take_operands = take_operands,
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
      .take_operands = take_operands,
  };
  return operation;
}

}  // namespace mizmaze
