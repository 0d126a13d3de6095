// The rows of the exports for games. Only their recipes are read.

#include "base/errors.hpp"
#include "base/text.hpp"
#include "formats/engines/exports.hpp"
#include "formats/input/rows.hpp"

namespace mizmaze {
namespace {

Subject refuse_export(const Input& input, const Selection& /*selection*/,
                      const Context& /*context*/) {
  throw bad_input(
      "{0} is an export for games, whose cells cannot be read\n"
      "if mizmaze wrote it, mizmaze redo {0} makes them as they were",
      input.name());
}

bool is_tabletop_map(const Input& input) {
  constexpr std::size_t kHeadBytes = 1024;
  const std::string_view head = trim(input.bytes().substr(0, kHeadBytes));
  return head.starts_with('{') && contains(head, "\"resolution\"") &&
         contains(head, "\"pixels_per_grid\"");
}

}  // namespace

std::vector<InputFormat> exported_formats() {
  return {{.probe = [](const Input& input) { return input.bytes().starts_with("[gd_scene"); },
           .read = refuse_export,
           .find_recipe = [](const Input& input) { return recipe_in_tscn(input.bytes()); }},
          {.probe = is_tabletop_map,
           .read = refuse_export,
           .find_recipe = [](const Input& input) { return recipe_in_dd2vtt(input.bytes()); }},
          {.probe = [](const Input& input) { return input.bytes().starts_with("glTF\2"); },
           .read = refuse_export,
           .find_recipe = [](const Input& input) { return recipe_in_glb(input.bytes()); }}};
}

}  // namespace mizmaze
