#include "publish/settings.hpp"

#include "base/errors.hpp"
#include "base/text.hpp"
#include "recipe/recipe.hpp"

namespace mizmaze {
namespace {

const Option& option_of(const Command& command, std::string_view name) {
  if (const Option* option = command.find(name)) return *option;
  std::vector<std::string_view> names;
  for (const OptionGroup& group : command.groups) {
    for (const Option* option : group.options) names.push_back(option->name);
  }
  const bool is_for_mazes = command_named("maze").find(name) != nullptr;
  const auto nearest = is_for_mazes ? std::nullopt : nearest_name(name, names);
  throw bad_input("{} has no option --{}; {}", command.name, printable(name),
                  nearest ? fmt::format("did you mean --{}?", *nearest)
                          : fmt::format("see mizmaze {} --help", command.name));
}

}  // namespace

void set_text(const Command& command, Settings& settings, std::string_view option,
              std::string_view value) {
  add_text(settings, option_of(command, option), value);
}

}  // namespace mizmaze
