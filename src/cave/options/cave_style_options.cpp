#include "cave/options/cave_style_options.hpp"

#include <array>

#include "base/errors.hpp"
#include "draw/style_rules.hpp"
#include "maze/options/map_options.hpp"
#include "maze/options/transform_options.hpp"
#include "recipe/services.hpp"
#include "recipe/style_options.hpp"

namespace mizmaze {
namespace {

constexpr std::array<std::string_view, 3> kLookNames{"rock", "flat", "islands"};
constexpr std::string_view kToCaves = "to caves";

constexpr Option kLook{
    .name = "look",
    .type = OptionType::Choice,
    .choices = kLookNames,
    .help =
        "Shaded rock, a flat square for each cell, or land and sea. Left out, islands for an "
        "inverted cave, and else rock.",
    .applies = kToCaves,
    .serves = {kAsPicture | kForMachines, "pictures and machines"},
};
constexpr Option kChokepoints{
    .name = "chokepoints",
    .type = OptionType::Flag,
    .help = "Find the narrow places that have no way round.",
    .applies = kToCaves,
    .serves = kForMarks,
};
constexpr Option kOutlines{
    .name = "outlines",
    .type = OptionType::Flag,
    .help = "Find the rock's smooth outlines, as polygons for collisions.",
    .applies = kToCaves,
    .serves = {kAsPicture | kAsJson | kAsTiledMap,
               "shaded and flat pictures, json, tmx, tmj and tscn"},
};
constexpr Option kWayThrough{
    .name = "solve",
    .type = OptionType::Flag,
    .help = "Show a start and a goal that lie far apart, and a shortest path between them.",
    .serves = kForSolutions,
};
constexpr Option kFloorColor{
    .name = "color",
    .type = OptionType::Choice,
    .default_value = "none",
    .choices = kColoringNames,
    .help = "What picks the floor's hue, as in a maze. distance, region and flood suit caves best.",
    .serves = kForColorings,
};
constexpr Option kFloorLegend{
    .name = "legend",
    .type = OptionType::Flag,
    .help = "Say under the picture what the floor's colors mean.",
    .applies = "with --color or --shade",
    .serves = kForColorOutputs,
};

}  // namespace

OptionGroup cave_style_options() {
  OptionGroup group = cell_style_options();
  group.options.insert(group.options.begin(),
                       {&kWayThrough, &kFloorColor, &kShade, &kRepeat, &kFloorLegend});
  return group;
}

OptionGroup level_options() {
  return {"Cave levels", {&kSpots, &kChokepoints, &kOutlines, &kLook}};
}

void preset_level(Arguments& arguments, const Settings& saved) {
  for (const Option* option : {&kSpots, &kChokepoints, &kOutlines}) {
    if (const auto found = saved.find(option->name); found != saved.end())
      arguments.preset(*option, found->second.texts.front());
  }
}

std::optional<EndsChoice> read_cave_ends(Arguments& arguments, Style& style, std::uint32_t depth) {
  const std::optional<EndsChoice> ends = read_ends(arguments, {.floors = depth});
  if (ends && ends->rule == EndsRule::Longest) style.picked_ends = PickedEnds::Shown;
  if (ends && ends->rule == EndsRule::None) {
    if (style.solve) throw bad_input("--solve needs a start and a goal; leave out --ends none");
    style.picked_ends = PickedEnds::None;
  }
  return ends;
}

Style read_cave_style(Arguments& arguments) {
  Style style = read_cell_style(arguments);
  if (arguments.has(kLook)) style.look = arguments.choice<CaveLook>(kLook);
  style.level.spots = arguments.optional_integer<std::uint32_t>(kSpots).value_or(0);
  style.level.chokepoints = arguments.flag(kChokepoints);
  style.level.outlines = arguments.flag(kOutlines);
  style.solve = arguments.flag(kWayThrough);
  style.color = arguments.choice<Coloring>(kFloorColor);
  // This also shows the start and the goal, wherever spots show.
  if (style.color == Coloring::Distance && arguments.is_given(kFloorColor))
    arguments.use_for(kFloorColor, kForMarks);
  if (arguments.has(kShade)) style.shade = arguments.choice<Shade>(kShade);
  if (has_coloring(style)) style.legend = arguments.flag(kFloorLegend);
  if (can_repeat(style) && arguments.has(kRepeat))
    style.repeat = arguments.integer<std::uint32_t>(kRepeat);
  return style;
}

}  // namespace mizmaze
