#include "recipe/cave_style_options.hpp"

#include <algorithm>
#include <array>

#include "base/errors.hpp"
#include "recipe/style_options.hpp"

namespace mizmaze {
namespace {

constexpr std::array<std::string_view, 3> kLookNames{"rock", "flat", "islands"};
constexpr std::array<std::string_view, 3> kCaveColoringNames{"none", "distance", "region"};
constexpr std::string_view kToCaves = "to caves";

constexpr Option kLook{
    .name = "look",
    .type = OptionType::Choice,
    .choices = kLookNames,
    .help =
        "Shaded rock, a flat square for each cell, or land and sea. Left out, islands for an "
        "inverted cave, and else rock.",
    .applies = kToCaves,
};
constexpr Option kSpots{
    .name = "spots",
    .type = OptionType::Integer,
    .placeholder = "N",
    .max = 1'000'000,
    .help = "Find N places for treasure or enemies, spread out by walking distance.",
    .applies = kToCaves,
};
constexpr Option kChokepoints{
    .name = "chokepoints",
    .type = OptionType::Flag,
    .help = "Find the narrow places that have no way round.",
    .applies = kToCaves,
};
constexpr Option kOutlines{
    .name = "outlines",
    .type = OptionType::Flag,
    .help = "Find the rock's smooth outlines, as polygons for collisions.",
    .applies = kToCaves,
};
constexpr Option kWayThrough{
    .name = "solve",
    .type = OptionType::Flag,
    .help = "Show a start and a goal that lie far apart, and a shortest path between them.",
};
constexpr Option kFloorColor{
    .name = "color",
    .type = OptionType::Choice,
    .fallback = "none",
    .choices = kCaveColoringNames,
    .help = "What picks the floor's hue: the steps from the start, or its region.",
};
constexpr Option kFloorLegend{
    .name = "legend",
    .type = OptionType::Flag,
    .help = "Say under the picture what the floor's colors mean.",
    .applies = "with --color",
};

/// By name, since a command that takes mazes too has more choices.
Coloring read_coloring(Arguments& arguments) {
  const std::string name = arguments.text(kFloorColor);
  if (name == "distance") return Coloring::Distance;
  if (name == "region") return Coloring::Region;
  if (name == "none") return Coloring::None;
  throw bad_input("--color {} applies only to mazes; a cave takes distance or region", name);
}

}  // namespace

OptionGroup cave_style_options() {
  OptionGroup group = cell_style_options();
  group.options.insert(group.options.begin(), {&kWayThrough, &kFloorColor, &kFloorLegend});
  return group;
}

OptionGroup level_options() {
  return {"Cave levels", {&kSpots, &kChokepoints, &kOutlines, &kLook}};
}

bool has_maze_coloring(const Arguments& arguments) {
  return arguments.has(kFloorColor) &&
         std::ranges::count(kCaveColoringNames, arguments.peek(kFloorColor)) == 0;
}

Style read_cave_style(Arguments& arguments) {
  Style style = read_cell_style(arguments);
  if (arguments.has(kLook)) style.look = arguments.choice<CaveLook>(kLook);
  style.level.spots = arguments.optional_integer<std::uint32_t>(kSpots).value_or(0);
  style.level.chokepoints = arguments.flag(kChokepoints);
  style.level.outlines = arguments.flag(kOutlines);
  style.solve = arguments.flag(kWayThrough);
  style.color = read_coloring(arguments);
  if (style.color != Coloring::None) style.legend = arguments.flag(kFloorLegend);
  return style;
}

}  // namespace mizmaze
