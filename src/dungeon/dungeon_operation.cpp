#include "dungeon/dungeon_operation.hpp"

#include <memory>
#include <utility>

#include "analysis/level.hpp"
#include "cave/cave_ends.hpp"
#include "draw/style_rules.hpp"
#include "dungeon/dungeon_options.hpp"
#include "dungeon/paint/dungeon_look.hpp"
#include "maze/options/transform_options.hpp"
#include "recipe/physical_options.hpp"
#include "recipe/solver_options.hpp"
#include "recipe/style_options.hpp"
#include "recipe/tiled_options.hpp"

namespace mizmaze {
namespace {

constexpr Option kPlayers{
    .name = "players",
    .type = OptionType::Flag,
    .help =
        "Draw the players' map: without secret doors and what lies behind them, locks, keys, "
        "treasure, enemies or numbers. Its picture has no recipe, which would give all away.",
    .applies = "to dungeons",
    .serves = {kInColor | kAsText, "pictures, dd2vtt, txt and a terminal"},
};
constexpr Option kWayWithKeys{
    .name = "solve",
    .type = OptionType::Flag,
    .help = "Show a shortest walk that fetches the keys and gets to the goal.",
    .serves = kForSolutions,
};
constexpr Option kDungeonColor{
    .name = "color",
    .type = OptionType::Choice,
    .default_value = "none",
    .choices = kColoringNames,
    .help = "What picks the floor's hue, as in a maze. distance and flood suit dungeons best.",
    .serves = kForColorings,
};
constexpr Option kSymbolLegend{
    .name = "legend",
    .type = OptionType::Flag,
    .help = "Say under the picture what its symbols and colors mean.",
    .serves = kForColorOutputs,
};

class DungeonForecast final : public Forecast {
 public:
  using Forecast::Forecast;

 private:
  PictureForecast picture_by_cell(const Style& style) const override {
    const DungeonLook look = look_of_dungeon(layout().size, style);
    return {look.pixels, look.is_inked};
  }
};

Style read_dungeon_style(Arguments& arguments) {
  Style style = read_cell_style(arguments);
  style.for_players = arguments.flag(kPlayers);
  style.solve = arguments.flag(kWayWithKeys);
  style.color = arguments.choice<Coloring>(kDungeonColor);
  if (arguments.has(kShade)) style.shade = arguments.choice<Shade>(kShade);
  style.legend = arguments.flag(kSymbolLegend);
  if (can_repeat(style) && arguments.has(kRepeat))
    style.repeat = arguments.integer<std::uint32_t>(kRepeat);
  return style;
}

Plan plan_dungeon_command(Arguments& arguments) {
  DungeonOptions options = read_dungeon_options(arguments);
  Style style = read_dungeon_style(arguments);
  style.seed = options.seed;
  const auto forecast = std::make_shared<DungeonForecast>(GridLayout{.size = options.size});
  return {.make = [options = std::move(options)](
                      const Context& context) { return make_dungeon(options, context); },
          .style = std::move(style),
          .forecast = forecast};
}

std::vector<OptionGroup> dungeon_groups() {
  OptionGroup picture = cell_style_options();
  picture.options.insert(picture.options.begin(), {&kPlayers, &kWayWithKeys, &kDungeonColor,
                                                   &kShade, &kRepeat, &kSymbolLegend});
  std::vector<OptionGroup> groups = dungeon_option_groups();
  groups.insert(groups.end(), {tiled_options(), picture, physical_options()});
  return groups;
}

}  // namespace

const Operation& dungeon_operation() {
  static const Operation operation{
      .command =
          {
              .name = "dungeon",
              .summary = "Make a dungeon with rooms, doors, locks and keys",
              .description =
                  "Scatters rooms and caverns, joins them by corridors that follow a maze, and "
                  "locks doors so that their keys can always be found in turn.",
              .groups = dungeon_groups(),
              .common_options = {"size", "seed", "preset", "locks", "legend", "players", "solve"},
              .examples =
                  {
                      {"--seed 7 --legend -o map.png", "A map for the game master"},
                      {"--seed 7 --players -o players.pdf", "The same without its secrets"},
                      {"--preset mine --size 80x50 --locks 3 -o mine.tmx", "A level for Tiled"},
                  },
          },
      .plan = with_tiled_options<plan_dungeon_command>,
  };
  return operation;
}

OptionGroup dungeon_picture_options() {
  return {"Dungeons", {&kPlayers}};
}

Plan plan_read_dungeon(Arguments& arguments, Dungeon dungeon, const ReadRequest& request) {
  Style style = read_dungeon_style(arguments);
  style.solve |= request.solves;
  read_solver(arguments, style);
  if (const std::optional<EndsChoice> ends = read_ends(arguments, {})) {
    place_ends(dungeon.map, *ends, arguments.context());
    if (ends->rule == EndsRule::Longest)
      dungeon.map.ends = find_level(dungeon.map, {}, arguments.context()).ends;
  }
  if (arguments.has(kTransformSeed)) style.seed = seed_from_text(arguments.text(kTransformSeed));
  return {[dungeon = std::move(dungeon)](const Context&) mutable { return std::move(dungeon); },
          std::move(style)};
}

}  // namespace mizmaze
