#include <array>

#include "base/limits.hpp"
#include "grid/names.hpp"
#include "maze/labyrinth.hpp"
#include "mizmaze/generate.hpp"
#include "recipe/common_options.hpp"
#include "recipe/operation.hpp"
#include "recipe/style_options.hpp"

namespace mizmaze {
namespace {

constexpr std::array<std::string_view, 2> kAlgorithmNames{"kruskal", "hunt-and-kill"};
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
    .help =
        "How the maze is carved. kruskal has many short dead ends, and hunt-and-kill long "
        "corridors.",
};
constexpr Option kWrap{
    .name = "wrap",
    .type = OptionType::Choice,
    .fallback = "none",
    .choices = kWrapNames,
    .help =
        "Join left to right (ring), or top to bottom as well (torus), so that the picture tiles.",
};
constexpr Option kRegions{
    .name = "regions",
    .type = OptionType::Integer,
    .placeholder = "K",
    .fallback = "1",
    .min = 1,
    .max = limits::kAnalyzedCells,
    .help = "Carve K separate systems of corridors, in irregular blobs.",
};
constexpr Option kLabyrinth{
    .name = "labyrinth",
    .type = OptionType::Integer,
    .placeholder = "N",
    .fallback = "0",
    .max = kMostLabyrinthTimes,
    .help =
        "Turn the maze into one loop without branches, of twice the width and height. Each "
        "further time doubles the size again, and the number of concentric loops.",
};
constexpr Option kEnds{
    .name = "ends",
    .type = OptionType::Choice,
    .fallback = "corners",
    .choices = kEndsNames,
    .help =
        "Enter at the top left and leave at the bottom right, or keep the outline closed, as "
        "labyrinths and several regions do unless this is given.",
};
constexpr Option kSteps{
    .name = "steps",
    .type = OptionType::Integer,
    .placeholder = "N",
    .max = kMostSteps,
    .help = "Stop after N walls have fallen.",
};

Plan plan(Arguments& arguments) {
  MazeOptions options{
      .size = arguments.size(kSize),
      .seed = arguments.seed(kSeed),
      .algorithm = arguments.choice<Algorithm>(kAlgorithm),
      .wrap = arguments.choice<Wrap>(kWrap),
      .regions = arguments.integer<std::uint32_t>(kRegions),
      .labyrinth = arguments.integer<std::uint32_t>(kLabyrinth),
      .steps = arguments.optional_integer<std::uint64_t>(kSteps),
  };
  // Left out of the recipe unless chosen, so that `redo --regions 5` gets the ends that suit it.
  if (arguments.has(kEnds)) options.ends = arguments.choice<EndsRule>(kEnds);
  Style style = read_maze_style(arguments);
  style.seed = options.seed;
  return {[options](const Context& context) { return make_maze(options, context); },
          std::move(style)};
}

}  // namespace

const Operation& maze_operation() {
  static const Operation operation{
      .command =
          {
              .name = "maze",
              .summary = "Make a maze",
              .description = "Makes a perfect maze: one path, and only one, between any two cells.",
              .groups = {{"Maze",
                          {&kSize, &kSeed, &kAlgorithm, &kWrap, &kRegions, &kLabyrinth, &kEnds,
                           &kSteps}},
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
