#include "recipe/style_options.hpp"

#include <array>

#include "base/errors.hpp"
#include "paint/color_names.hpp"
#include "paint/style_rules.hpp"
#include "recipe/lengths.hpp"
#include "recipe/physical_options.hpp"
#include "recipe/tileset_option.hpp"

namespace mizmaze {
namespace {

constexpr std::int64_t kMostPixels = 4096;

constexpr Option kCell{
    .name = "cell",
    .type = OptionType::Length,
    .placeholder = "SIZE",
    .min = 1,
    .max = kMostPixels,
    .takes_pixels = true,
    .help =
        "A cell's width, not counting walls: pixels, or a length in mm, cm, in or pt. Left out, "
        "most pictures are about 600 to 1300 pixels long.",
};
constexpr Option kWall{
    .name = "wall",
    .type = OptionType::Length,
    .placeholder = "SIZE",
    .min = 1,
    .max = kMostPixels,
    .takes_pixels = true,
    .help = "A wall's thickness, or a plotter's pen, likewise. Left out, it suits the cell.",
};
constexpr Option kPen{
    .name = "wall",
    .type = OptionType::Length,
    .placeholder = "LENGTH",
    .min = 1,
    .help = "The width of a plotter's pen. Left out, 0.4mm.",
};
constexpr Option kNumbers{
    .name = "numbers",
    .type = OptionType::Flag,
    .help =
        "Number the cells from 1, and give cells that are joined the lowest of their numbers. "
        "With --steps, this shows Kruskal's sets merging.",
};

constexpr Option kSolve{
    .name = "solve",
    .type = OptionType::Flag,
    .help = "Show the shortest path from the start to the goal.",
};

constexpr std::array<std::string_view, 3> kWallColoringNames{"none", "tree", "detour"};
constexpr std::string_view kWithColoring = "with --color, --shade or --wall-color";

constexpr Option kColor{
    .name = "color",
    .type = OptionType::Choice,
    .fallback = "none",
    .choices = kColoringNames,
    .help =
        "What picks a cell's hue: its tree order, a longest path, that path poured into every "
        "branch, the steps from the start, its region, or its place round a labyrinth's loop.",
};
constexpr Option kWallColor{
    .name = "wall-color",
    .type = OptionType::Choice,
    .fallback = "none",
    .choices = kWallColoringNames,
    .help =
        "What colors a wall: its own tree order, or the steps from one side of it to the other.",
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
};
constexpr Option kStatePalette{
    .name = "palette",
    .placeholder = "NAME|COLORS",
    .help =
        "Colors such as navy,#fc0, or a palette such as ember, lagoon or gray. Empty cells take "
        "the first color, walls and live cells the last, and dying cells those between.",
};
constexpr Option kWallPalette{
    .name = "wall-palette",
    .placeholder = "NAME|COLORS",
    .help = "The palette for the walls.",
    .applies = "with --wall-color",
};
constexpr Option kBackground{
    .name = "background",
    .placeholder = "COLOR",
    .help = "The color of the ground: #rgb, #rrggbb, #rrggbbaa, a CSS name or transparent.",
};
constexpr Option kInk{
    .name = "ink",
    .placeholder = "COLOR",
    .help = "The color of plain walls and of live cells.",
};
constexpr Option kLegend{
    .name = "legend",
    .type = OptionType::Flag,
    .help = "Say under the picture what the colors mean.",
    .applies = kWithColoring,
};

std::optional<Color> read_color(Arguments& arguments, const Option& option) {
  if (!arguments.has(option)) return std::nullopt;
  return parse_color(arguments.text(option), compose("--{}", option.name));
}

std::string read_palette(Arguments& arguments, const Option& option) {
  if (!arguments.has(option)) return {};
  std::string text = arguments.text(option);
  if (text.empty()) throw bad_input("--{} needs a palette's name, or colors", option.name);
  return text;
}

void read_size(Arguments& arguments, const Option& option, std::optional<std::uint32_t>& pixels,
               std::optional<double>& length) {
  if (!arguments.has(option)) return;
  length = parse_length(arguments.text(option));
  if (!length) pixels = arguments.integer<std::uint32_t>(option);
}

Style read_common_style(Arguments& arguments) {
  Style style{.background = read_color(arguments, kBackground), .ink = read_color(arguments, kInk)};
  read_physical(arguments, style);
  read_size(arguments, kCell, style.cell, style.physical.cell);
  return style;
}

}  // namespace

OptionGroup maze_style_options() {
  return {"Picture",
          {&kSolve, &kColor, &kShade, &kWallColor, &kMazePalette, &kWallPalette, &kRepeat,
           &kBackground, &kInk, &kLegend, &kTileset, &kNumbers, &kCell, &kWall}};
}

Style read_maze_style(Arguments& arguments) {
  Style style = read_common_style(arguments);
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

OptionGroup cell_style_options() {
  return {"Picture", {&kStatePalette, &kBackground, &kInk, &kCell, &kPen}};
}

Style read_cell_style(Arguments& arguments) {
  Style style = read_common_style(arguments);
  style.palette = read_palette(arguments, kStatePalette);
  // A recipe that is redone for another machine leaves its pen behind.
  if (arguments.is_given(kPen) ||
      (arguments.has(kPen) && style.physical.machine == Machine::Plotter)) {
    style.physical.wall = parse_length(arguments.text(kPen));
    if (!style.physical.wall || style.physical.machine != Machine::Plotter)
      throw bad_input(
          "--wall applies only to mazes, or as a pen such as 0.5mm with --machine plotter");
  }
  check_colors(style, false);
  return style;
}

}  // namespace mizmaze
