#include "recipe/option_advice.hpp"

#include <algorithm>
#include <array>
#include <vector>

#include "base/errors.hpp"
#include "base/text.hpp"
#include "recipe/level_set.hpp"

namespace mizmaze {
namespace {

struct Advice {
  /// Both are lists with spaces.
  std::string_view commands;
  std::string_view options;
  std::string_view text;
  /// The name of a `phrase` that follows the text, and its words.
  std::string_view phrase_name;
  std::string_view phrase_text;
};

constexpr auto kAdvice = std::to_array<Advice>({
    {"snowflake", "size height rows columns", "a flake's size is its --radius"},
    {"maze cave world life elementary", "height",
     "for cells use --size WxH, and for an STL's walls --wall-height"},
    {"render solve", "height", "an STL's walls take --wall-height"},
    {"maze cave world life elementary book dataset", "width height rows columns cols",
     "use --size WxH, in cells"},
    {"elementary", "steps generations", "each row is a generation, so use --size WxH"},
    {"life", "generations", "use --steps"},
    {"life", "grid", "the rule picks the cells, as in --rule B2/S34H for hexagons"},
    {"world", "chunk x y offset", "a chunk is a window: use --at=X,Y and --size WxH"},
    {"world", "preset variation connect", "an endless cave is shaped by --fill and --pass alone"},
    {"world", "ends", "a window has no ends of its own; ", "solve a window",
     "save it as JSON, and give that to mizmaze solve"},
    {"cave", "tileset", "a cave is drawn by --look, or in tiles by --autotile and --tile-sheet"},
    {"cave", "players", "use --arena 2 or --arena 4"},
    {"maze", "corridor-width", "a map's corridors take --corridor-tiles"},
    {"dungeon", "corridor-tiles", "use --corridor-width"},
    {"cave", "join", "use --connect"},
    {"cave world", "loot treasure items enemies", "use --spots"},
    {"maze book", "language lang", "give your own --words"},
    {"maze", "connect", "--join makes one maze of an outline's islands"},
    {"maze", "age", "that is for mizmaze book; one maze takes --difficulty"},
    {"maze cave world life elementary snowflake render solve", "stats", "", "get stats",
     "write -o FILE.json, and give that to mizmaze stats"},
    {"stats", "solve solution",
     "it always gives the solution's length, and mizmaze solve FILE shows the path"},
    {"book", "paper", "a book's page is its --trim, as in --trim a4"},
    {"book", "solve solution", "the key is set by --answers"},
});

bool is_listed(std::string_view word, std::string_view list) {
  return std::ranges::count(split(list, ' '), word) > 0;
}

/// Commands that take every subject's options refuse most of them for any one subject, so they are
/// named only if no other has the option.
std::vector<std::string_view> owners_of(std::string_view option,
                                        std::span<const Command* const> all) {
  std::vector<std::string_view> owners;
  for (const Command* command : all) {
    const bool counts_levels = option == kLevelCount.name && makes_level_sets(*command);
    if (command->find(option) != nullptr || counts_levels) owners.push_back(command->name);
  }
  const auto takes_any = [](std::string_view name) {
    return is_listed(name, "world render solve stats");
  };
  if (!std::ranges::all_of(owners, takes_any)) std::erase_if(owners, takes_any);
  return owners;
}

}  // namespace

Message advice_for(std::string_view command, std::string_view option) {
  for (const Advice& advice : kAdvice) {
    if (is_listed(command, advice.commands) && is_listed(option, advice.options))
      return compose("{}{}", own_words(advice.text),
                     phrase(advice.phrase_name, advice.phrase_text));
  }
  return {};
}

Message way_out_of(const Command& command, std::string_view option,
                   std::span<const Command* const> all,
                   std::span<const std::string_view> more_names) {
  if (Message advice = advice_for(command.name, option); !advice.empty()) return advice;
  const auto renders = [&](const Command* it) {
    return it->name == "render" && it->find(option) != nullptr;
  };
  if (command.name == "stats" && std::ranges::any_of(all, renders))
    return compose("stats measures a file as it is, and mizmaze render changes or draws one");
  if (const auto owners = owners_of(option, all); !owners.empty())
    return compose("it applies only to {}", list_alternatives(owners));
  std::vector<std::string_view> names(more_names.begin(), more_names.end());
  for (const OptionGroup& group : command.groups) {
    for (const Option* own : group.options) names.push_back(own->name);
  }
  if (const auto nearest = nearest_name(option, names))
    return compose("did you mean --{}?", *nearest);
  return compose("see mizmaze {} --help", command.name);
}

Error no_such_option(const Command& command, std::string_view option,
                     std::span<const Command* const> all) {
  return bad_input("{} has no option --{}; {}", command.name, printable(option),
                   way_out_of(command, option, all));
}

}  // namespace mizmaze
