#include <array>
#include <utility>

#include "recipe/animation/animation_options.hpp"
#include "recipe/generator_options.hpp"
#include "recipe/grid_options.hpp"
#include "recipe/operation.hpp"
#include "recipe/order_options.hpp"
#include "recipe/outline_options.hpp"
#include "recipe/physical_options.hpp"
#include "recipe/streamed_maze.hpp"
#include "recipe/style_options.hpp"
#include "recipe/tiled_options.hpp"
#include "recipe/transform_options.hpp"
#include "recipe/worksheet_options.hpp"

namespace mizmaze {
namespace {

Plan plan_maze_command(Arguments& arguments) {
  MazeOptions options = read_maze_options(arguments);
  Style style = read_maze_style(arguments);
  style.seed = options.seed;
  const auto streamable = can_stream(options, style) ? std::optional(options) : std::nullopt;
  Animation animation = read_maze_animation(arguments, options, style);
  Forecast forecast =
      forecast_maze({options.grid, options.size, options.floors, options.wrap}, options);
  forecast.frames = fewest_maze_frames(arguments, options, forecast.cell_count(), animation);
  return {[options](const Context& context) { return make_maze(options, context); },
          std::move(style), std::move(animation), streamable, forecast};
}

}  // namespace

MazeOptions read_maze_options(Arguments& arguments) {
  MazeOptions options;
  read_grid(arguments, options);
  read_generator(arguments, options);
  drop_stale_ends(arguments, std::array{grid_options(), outline_options(), generator_options(),
                                        order_options()});
  preset_worksheet_ends(arguments, options);
  read_transforms(arguments, options);
  choose_ends_of_letters(arguments, options);
  options.requirements = read_order(arguments);
  return options;
}

const Operation& maze_operation() {
  static const Operation operation{
      .command =
          {
              .name = "maze",
              .summary = "Make a maze",
              .description =
                  "Makes a maze. Unless it is braided or has regions, it is perfect: there is one "
                  "path, and only one, between any two cells.",
              .groups = {grid_options(), outline_options(), generator_options(),
                         transform_options(), order_options(), maze_style_options(),
                         tiled_options(), physical_options_for_mazes(), maze_animation_options()},
              .examples =
                  {
                      {"--size 40x30 --seed 7 -o maze.png -o maze.json",
                       "A picture, and the saved form"},
                      {"--size 60x40 --color flood --shade depth -o flood.png",
                       "Its structure in color"},
                      {"--grid polar --size 12 --difficulty hard --solve -o round.svg",
                       "A hard round one, solved"},
                      {"--size 6x4 --seed 1 --steps 12 --numbers", "Kruskal's sets, half merged"},
                      {"--size 2000 -o maze.pbm -o maze.npy", "A large maze, in two formats"},
                  },
          },
      .plan = with_tiled_options<plan_maze_command>,
  };
  return operation;
}

}  // namespace mizmaze
