#include <algorithm>
#include <string>
#include <utility>

#include "base/text.hpp"
#include "base/work.hpp"
#include "cave/cave_operations.hpp"
#include "cave/options/cave_style_options.hpp"
#include "formats/map/block_map.hpp"
#include "maze/ends.hpp"
#include "maze/maze_operations.hpp"
#include "maze/options/maze_style_options.hpp"
#include "maze/options/transform_options.hpp"

namespace mizmaze {
namespace {

/// An option that only a maze has turns a map's floor into one, with a cell for each square. Null
/// if there is none.
const Option* option_for_mazes(const Arguments& arguments) {
  const std::vector<const Option*> for_caves = cave_style_options().options;
  for (const OptionGroup& group : {transform_options(), maze_style_options()}) {
    for (const Option* option : group.options) {
      const bool is_shared = option->name == "ends" || option->name == "closed" ||
                             std::ranges::count(for_caves, option->name, &Option::name) > 0;
      if (!is_shared && arguments.has(*option)) return option;
    }
  }
  return nullptr;
}

/// A saved cave has its own ends among its cells, but not what became of those that were picked.
void preset_picked_ends(Arguments& arguments, const Settings& saved, bool solves) {
  const auto ends = saved.find(ends_option().name);
  if (ends == saved.end()) return;
  const std::string rule = to_lower(trim(ends->second.texts.front()));
  if (rule == "longest" || (rule == "none" && !solves)) arguments.preset(ends_option(), rule);
}

}  // namespace

Plan plan_read_cave(Arguments& arguments, Cave cave, const ReadRequest& request) {
  if (const Option* for_mazes = option_for_mazes(arguments);
      for_mazes != nullptr && cave.depth == 1) {
    if (!arguments.is_redone()) {
      remark(arguments.context(),
             "--{} is for mazes, so each square of this map's floor becomes a maze's cell",
             for_mazes->name);
    }
    return plan_read_maze(arguments, maze_of_floor(cave), request);
  }
  const std::optional<Settings>& saved = request.made_with;
  if (saved && cave.depth == 1) preset_level(arguments, *saved);
  Style style = read_cave_style(arguments);
  style.solve |= request.solves;
  if (cave.depth == 1) {
    const bool lacks_ends = !cave.ends.start || cave.ends.goals.empty();
    if (saved && lacks_ends) preset_picked_ends(arguments, *saved, style.solve);
    const std::optional<EndsChoice> ends = read_cave_ends(arguments, style);
    if (ends) place_ends(cave, *ends, arguments.context());
    if (arguments.has(kTransformSeed)) style.seed = seed_from_text(arguments.text(kTransformSeed));
    if (style.solve && !ends && lacks_ends && !saved) {
      remark(arguments.context(),
             "the map marks no start or no goal, so they are chosen far apart; see --ends");
    }
  }
  return {[cave = std::move(cave)](const Context&) mutable { return std::move(cave); },
          std::move(style)};
}

}  // namespace mizmaze
