#include <array>

#include "mizmaze/generate.hpp"
#include "recipe/common_options.hpp"
#include "recipe/operation.hpp"
#include "recipe/style_options.hpp"

namespace mizmaze {
namespace {

constexpr std::array<std::string_view, 1> kAlgorithmNames{"kruskal"};
constexpr std::array<std::string_view, 2> kEndsNames{"corners", "none"};

constexpr Option kSize{
    .name = "size",
    .type = OptionType::Size,
    .placeholder = "WxH",
    .fallback = "19x10",
    .help = "Width and height in cells; one number gives a square.",
};
constexpr Option kAlgorithm{
    .name = "algorithm",
    .type = OptionType::Choice,
    .fallback = "kruskal",
    .choices = kAlgorithmNames,
    .help = "How the maze is carved.",
};
constexpr Option kEnds{
    .name = "ends",
    .type = OptionType::Choice,
    .fallback = "corners",
    .choices = kEndsNames,
    .help = "Enter at the top left and leave at the bottom right, or keep the outline closed.",
};
constexpr Option kSteps{
    .name = "steps",
    .type = OptionType::Integer,
    .placeholder = "N",
    .max = kMostSteps,
    .help = "Stop after N walls have fallen.",
};

Plan plan(Arguments& arguments) {
  const MazeOptions options{
      .size = arguments.size(kSize),
      .seed = arguments.seed(kSeed),
      .algorithm = arguments.choice<Algorithm>(kAlgorithm),
      .ends = arguments.choice<EndsRule>(kEnds),
      .steps = arguments.optional_integer<std::uint64_t>(kSteps),
  };
  return {[options](const Context& context) { return make_maze(options, context); },
          read_maze_style(arguments)};
}

}  // namespace

const Operation& maze_operation() {
  static const Operation operation{
      .command =
          {
              .name = "maze",
              .summary = "Make a maze",
              .description = "Makes a perfect maze: one path, and only one, between any two cells.",
              .groups = {{"Maze", {&kSize, &kSeed, &kAlgorithm, &kEnds, &kSteps}},
                         maze_style_options()},
              .examples =
                  {
                      {"--size 40x30 --seed 7 -o maze.png", "A picture"},
                      {"--size 6x4 --seed 1 --steps 12 --numbers", "Kruskal's sets, half merged"},
                      {"--size 2000 -o maze.pbm -o maze.npy", "A large maze, in two formats"},
                  },
          },
      .plan = plan,
  };
  return operation;
}

}  // namespace mizmaze
