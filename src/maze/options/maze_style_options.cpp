#include "maze/options/maze_style_options.hpp"

#include <array>

#include "draw/style_rules.hpp"
#include "maze/options/tileset_option.hpp"
#include "maze/options/worksheet_options.hpp"
#include "recipe/services.hpp"

namespace mizmaze {
namespace {

constexpr Option kWall{
    .name = "wall",
    .type = OptionType::Length,
    .placeholder = "SIZE",
    .min = 1,
    .max = kMostCellPixels,
    .takes_pixels = true,
    .help = "A wall's thickness, or a plotter's pen, likewise. Left out, it suits the cell.",
    .serves = kForTrueSizes,
    .serves_in_pixels = {kAsPicture, "pictures, while machines take a length such as 2mm"},
};

constexpr Option kNumbers{
    .name = "numbers",
    .type = OptionType::Flag,
    .help =
        "Number the cells from 1, and give cells that are joined the lowest of their numbers. "
        "With --steps, this shows Kruskal's sets merging.",
    .applies = "to mazes",
    .serves = {kInColor | kAsText | kAsJson, "pictures, txt and json"},
};

constexpr Option kSolve{
    .name = "solve",
    .type = OptionType::Flag,
    .help = "Show the shortest path from the start to the goal.",
    .applies = "to mazes and caves",
    .serves = kForSolutions,
};

constexpr std::array<std::string_view, 3> kWallColoringNames{"none", "tree", "detour"};

constexpr std::string_view kWithColoring = "with --color, --shade or --wall-color";

constexpr Option kColor{
    .name = "color",
    .type = OptionType::Choice,
    .default_value = "none",
    .choices = kColoringNames,
    .help =
        "What picks a cell's hue: its tree order, a longest path, that path poured into every "
        "branch, the steps from the start, its region, or its place round a labyrinth's loop.",
    .applies = "to mazes and caves",
    .serves = kForColorings,
};

constexpr Option kWallColor{
    .name = "wall-color",
    .type = OptionType::Choice,
    .default_value = "none",
    .choices = kWallColoringNames,
    .help =
        "What colors a wall: its own tree order, or the steps from one side of it to the other.",
    .applies = "to mazes",
    .serves = {kInColor | kAsJson, "pictures, json and a terminal"},
};

constexpr Option kMazePalette{
    .name = "palette",
    .placeholder = "NAME|COLORS",
    .help =
        "Colors such as navy,#fc0, or one of rainbow, pastel, jewel, spectrum, ember, sunset, "
        "dawn, ocean, "
        "lagoon, aurora, forest, orchid, copper, glacier, midnight, blue-gold, blue-orange and "
        "gray. Left out, it suits the coloring.",
    .applies = kWithColoring,
    .serves = kForPalettes,
};

constexpr Option kWallPalette{
    .name = "wall-palette",
    .placeholder = "NAME|COLORS",
    .help = "The palette for the walls.",
    .applies = "with --wall-color",
    .serves = kForColorOutputs,
};

constexpr Option kLegend{
    .name = "legend",
    .type = OptionType::Flag,
    .help = "Say under the picture what the colors mean.",
    .applies = kWithColoring,
    .serves = kForColorOutputs,
};

}  // namespace

OptionGroup maze_style_options() {
  return {"Picture",
          {&kSolve, &kColor, &kShade, &kWallColor, &kMazePalette, &kWallPalette, &kRepeat,
           &kBackground, &kInk, &kLegend, &kTileset, &kNumbers, &kCell, &kWall}};
}

const Option& solve_option() {
  return kSolve;
}

Style read_maze_style(Arguments& arguments) {
  Style style = read_common_style(arguments);
  read_worksheet(arguments, style.physical);
  read_size(arguments, kWall, style.wall, style.physical.wall);
  style.solve = arguments.flag(kSolve);
  style.numbers = arguments.flag(kNumbers);
  style.color = arguments.choice<Coloring>(kColor);
  style.shade = arguments.choice<Shade>(kShade);
  style.wall_color = arguments.choice<WallColoring>(kWallColor);
  if (has_coloring(style)) {
    style.palette = read_palette(arguments, kMazePalette);
    style.legend = arguments.flag(kLegend);
  }
  if (has_wall_coloring(style)) style.wall_palette = read_palette(arguments, kWallPalette);
  if (can_repeat(style)) style.repeat = arguments.integer<std::uint32_t>(kRepeat);
  check_colors(style, true);
  read_tileset(arguments, style);
  return style;
}

}  // namespace mizmaze
