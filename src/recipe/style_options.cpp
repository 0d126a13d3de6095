#include "recipe/style_options.hpp"

namespace mizmaze {
namespace {

constexpr std::int64_t kMostPixels = 4096;

constexpr Option kCell{
    .name = "cell",
    .type = OptionType::Integer,
    .placeholder = "PIXELS",
    .min = 1,
    .max = kMostPixels,
    .help = "A cell's width, not counting walls. Left out, the picture about fills a screen.",
};
constexpr Option kWall{
    .name = "wall",
    .type = OptionType::Integer,
    .placeholder = "PIXELS",
    .min = 1,
    .max = kMostPixels,
    .help = "A wall's thickness. Left out, it suits the cell.",
};
constexpr Option kNumbers{
    .name = "numbers",
    .type = OptionType::Flag,
    .help =
        "Number the cells from 1, and give cells that are joined the lowest of their numbers. "
        "With --steps, this shows Kruskal's sets merging.",
};

}  // namespace

OptionGroup maze_style_options() {
  return {"Picture", {&kNumbers, &kCell, &kWall}};
}

Style read_maze_style(Arguments& arguments) {
  Style style = read_cell_style(arguments);
  style.wall = arguments.optional_integer<std::uint32_t>(kWall);
  style.numbers = arguments.flag(kNumbers);
  return style;
}

OptionGroup cell_style_options() {
  return {"Picture", {&kCell}};
}

Style read_cell_style(Arguments& arguments) {
  return {.cell = arguments.optional_integer<std::uint32_t>(kCell)};
}

}  // namespace mizmaze
