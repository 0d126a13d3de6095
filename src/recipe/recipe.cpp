#include "mizmaze/recipe.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "base/errors.hpp"
#include "base/file_exists.hpp"
#include "base/text.hpp"
#include "formats/embedded_recipe.hpp"
#include "formats/streamed_maze.hpp"
#include "recipe/operation.hpp"
#include "recipe/recipe_json.hpp"
#include "recipe/values.hpp"

namespace mizmaze {
namespace {

const auto& operations() {
  static const std::array all{&maze_operation(),   &cave_operation(),       &world_operation(),
                              &life_operation(),   &elementary_operation(), &snowflake_operation(),
                              &render_operation(), &solve_operation(),      &tileset_operation()};
  return all;
}

const Operation& operation_named(std::string_view name) {
  std::vector<std::string_view> names;
  for (const Operation* operation : operations()) {
    if (operation->command.name == name) return *operation;
    names.push_back(operation->command.name);
  }
  throw bad_input("unknown command {}; {}", in_quotes(name), suggest(name, names));
}

/// The way out for a user who gave `command` an option that it lacks.
std::string advice_on_option(const Command& command, std::string_view name) {
  std::vector<std::string_view> owners;
  for (const Command* other : commands()) {
    if (other->find(name) != nullptr) owners.push_back(other->name);
  }
  if (!owners.empty()) return "it applies only to " + list_alternatives(owners);
  std::vector<std::string_view> names;
  for (const OptionGroup& group : command.groups) {
    for (const Option* option : group.options) names.push_back(option->name);
  }
  if (const auto nearest = nearest_name(name, names))
    return fmt::format("did you mean --{}?", *nearest);
  return fmt::format("see mizmaze {} --help", command.name);
}

/// Where an option takes a name or a file, a bare word is a name, even a misspelled one, unless
/// there is a file of that name and no such choice.
bool is_path(const Option& option, std::string_view value) {
  if (option.type != OptionType::File) return false;
  if (option.choices.empty() || value == "-") return true;
  if (std::ranges::count(option.choices, to_lower(value)) > 0) return false;
  return value.find_first_of("./") != std::string_view::npos || file_exists(value);
}

}  // namespace

const Option* Command::find(std::string_view option_name) const {
  for (const OptionGroup& group : groups) {
    const auto found = std::ranges::find(group.options, option_name, &Option::name);
    if (found != group.options.end()) return *found;
  }
  return nullptr;
}

std::span<const Command* const> commands() {
  static const std::vector<const Command*> all = [] {
    std::vector<const Command*> list;
    for (const Operation* operation : operations()) list.push_back(&operation->command);
    return list;
  }();
  return all;
}

const Command& command_named(std::string_view name) {
  return operation_named(name).command;
}

Recipe::Recipe(std::string_view command) : command_(&command_named(command)) {}

Recipe Recipe::read(const InputFile& file) {
  StoredRecipe stored = read_recipe_json(find_recipe_json(file), file.name);
  Recipe recipe(stored.command->name);
  recipe.inherited_ = std::move(stored.settings);
  return recipe;
}

const Option& Recipe::option_named(std::string_view name) const {
  if (const Option* option = command_->find(name)) return *option;
  throw bad_input("{} has no option --{}; {}", command_->name, printable(name),
                  advice_on_option(*command_, name));
}

Recipe& Recipe::set(std::string_view option, std::string_view value) {
  const Option& declared = option_named(option);
  if (is_path(declared, value)) return set_file(option, InputFile::read(std::string(value)));
  std::string text = canonical_value(declared, value);
  Setting& setting = given_[std::string(option)];
  if (!declared.repeatable) setting = {};
  setting.texts.push_back(std::move(text));
  return *this;
}

Recipe& Recipe::set_file(std::string_view option, InputFile file) {
  if (option_named(option).type != OptionType::File) throw bad_input("--{} takes no file", option);
  given_[std::string(option)] = {.file = std::move(file)};
  return *this;
}

Recipe& Recipe::set_subject(std::string_view option, std::shared_ptr<const Subject> subject) {
  if (option_named(option).type != OptionType::File) throw bad_input("--{} takes no file", option);
  given_[std::string(option)] = {.subject = std::move(subject)};
  return *this;
}

Recipe& Recipe::set_operands(std::span<const std::string> operands) {
  if (operands.empty()) return *this;
  const Operation& operation = operation_named(command_->name);
  if (operation.take_operands == nullptr) {
    throw bad_input("{0} takes only options, and {1} is not one; see mizmaze {0} --help",
                    command_->name, in_quotes(operands.front()));
  }
  operation.take_operands(operands, *this);
  return *this;
}

Figure Recipe::run(const Context& context) const {
  return stream_or_run({}, context).value();
}

Figure Recipe::restore(Subject made, const Context& context) const {
  Arguments arguments(*command_, given_, inherited_, context);
  const Plan plan = operation_named(command_->name).plan(arguments);
  return Figure(std::move(made), plan.style, arguments.finish(), plan.animation);
}

std::optional<Figure> Recipe::stream_or_run(std::span<const Destination> destinations,
                                            const Context& context) const {
  Arguments arguments(*command_, given_, inherited_, context);
  const Plan plan = operation_named(command_->name).plan(arguments);
  std::string resolved = arguments.finish();
  const auto takes_stream = [](const Destination& to) { return can_stream(*to.format); };
  if (plan.streamable && !destinations.empty() && std::ranges::all_of(destinations, takes_stream)) {
    for (const auto& [format, sink] : destinations) {
      stream_maze(*plan.streamable, plan.style, resolved, *format, *sink, context);
    }
    return std::nullopt;
  }
  return Figure(plan.make(context), plan.style, std::move(resolved), plan.animation);
}

}  // namespace mizmaze
