#include <nlohmann/json.hpp>

#include "boundary.hpp"
#include "catalog/subjects.hpp"
#include "draw/color.hpp"
#include "draw/palette.hpp"
#include "grid/names.hpp"
#include "mizmaze/version.hpp"
#include "recipe/recipe.hpp"

namespace mizmaze::capi {
namespace {

using Json = nlohmann::ordered_json;

template <typename Range, typename Describe>
Json list_of(const Range& items, Describe describe) {
  Json list = Json::array();
  for (const auto& item : items) list.push_back(describe(item));
  return list;
}

Json option_json(const Option* option) {
  Json json{{"name", option->name},
            {"type", name_of(option->type, kOptionTypeNames)},
            {"placeholder", option->placeholder},
            {"choices", list_of(option->choices, [](std::string_view name) { return name; })},
            {"repeatable", option->repeatable},
            {"help", option->help}};
  if (!option->default_value.empty()) json["default"] = option->default_value;
  if (!option->applies.empty()) json["applies"] = option->applies;
  if (option->has_no_top) json["has_no_top"] = true;
  if (option->takes_depth) json["takes_depth"] = true;
  if (option->takes_pixels) json["takes_pixels"] = true;
  if (option->takes_mix) json["takes_mix"] = true;
  if (option->min < option->max) {
    json["min"] = option->min;
    json["max"] = option->max;
  }
  return json;
}

Json group_json(const OptionGroup& group) {
  return {{"title", group.title}, {"options", list_of(group.options, option_json)}};
}

Json example_json(const Example& example) {
  return {{"arguments", example.arguments}, {"effect", example.effect}};
}

Json command_json(const Command* command) {
  return {{"name", command->name},
          {"makes", makes_figure(*command) ? "figure" : "files"},
          {"summary", command->summary},
          {"description", command->description},
          {"groups", list_of(command->groups, group_json)},
          {"examples", list_of(command->examples, example_json)}};
}

Json format_json(const Format& format) {
  return {{"name", format.name}, {"help", format.help}, {"binary", format.is_binary}};
}

Json rule_json(const NamedRule& rule) {
  return {{"name", rule.name}, {"spelling", rule.spelling}, {"description", rule.description}};
}

Json palette_json(std::string_view name) {
  constexpr std::size_t kColors = 12;
  return {{"name", name}, {"colors", list_of(Palette(name).spread(kColors, false), hex_text)}};
}

std::string catalog_json() {
  return Json{{"version", version()},
              {"commands", list_of(commands(), command_json)},
              {"kinds", list_of(subject_names(), [](std::string_view name) { return name; })},
              {"formats", list_of(formats(), format_json)},
              {"rules", list_of(named_rules(), rule_json)},
              {"palettes", list_of(palette_names(), palette_json)}}
      .dump();
}

}  // namespace
}  // namespace mizmaze::capi

mizmaze_status mizmaze_catalog(mizmaze_buffer* json) {
  using namespace mizmaze::capi;
  return produce(json, [] { return buffer_of(catalog_json()); });
}
