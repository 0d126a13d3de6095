#include "recipe/arguments.hpp"

#include <algorithm>
#include <utility>

#include "base/errors.hpp"
#include "base/text.hpp"
#include "base/work.hpp"
#include "mizmaze/output.hpp"
#include "recipe/lengths.hpp"
#include "recipe/recipe_json.hpp"
#include "recipe/values.hpp"

namespace mizmaze {
namespace {

Setting default_setting(const Option& option) {
  if (option.type == OptionType::Flag) return {{"false"}};
  if (!option.repeatable) return {{std::string(option.default_value)}};
  const std::vector<std::string_view> values = split(option.default_value, ' ');
  return {{values.begin(), values.end()}};
}

/// A percentage below 1 is most likely meant as a share of the whole.
void remark_on_fraction(const Option& option, const Setting& setting, const Context& context) {
  if (option.placeholder != "PERCENT") return;
  const double percent = parse_number(setting.texts.front()).value_or(0);
  if (percent <= 0 || percent >= 1) return;
  remark(context, "--{0} {1} is a percentage, and means {1}%; for {2:g}%, use --{0} {2:g}",
         option.name, setting.texts.front(), 100 * percent);
}

Error unread(const Option& option) {
  if (option.applies.empty()) return bad_input("--{} has no use with these options", option.name);
  return bad_input("--{} applies only {}", option.name, own_words(option.applies));
}

/// Empty if the value switches the option off.
std::optional<Service> service_of(const Option& option, const Setting& setting) {
  if (setting.texts.empty()) return option.serves;
  const std::string& value = setting.texts.back();
  if (value == "false" || value == "none" ||
      (!option.choices.empty() && value == option.default_value))
    return std::nullopt;
  const bool counts_pixels = option.type == OptionType::Length && !parse_length(value);
  return counts_pixels ? option.serves_in_pixels : option.serves;
}

}  // namespace

const Setting* Arguments::find(const Option& option) const {
  for (const Settings* layer : {&given_, &presets_, &inherited_}) {
    if (layer == &inherited_ && std::ranges::count(forgotten_, option.name) > 0) break;
    if (const auto found = layer->find(option.name); found != layer->end()) return &found->second;
  }
  return nullptr;
}

bool Arguments::is_changed(const Option& option) const {
  if (!is_given(option)) return false;
  const auto before = inherited_.find(option.name);
  return before == inherited_.end() || is_file(option) ||
         before->second.texts != find(option)->texts;
}

const Setting& Arguments::read(const Option& option) {
  const Setting* setting = find(option);
  return resolved_
      .try_emplace(std::string(option.name),
                   setting != nullptr ? *setting : default_setting(option))
      .first->second;
}

double Arguments::number(const Option& option) {
  return parse_number(text(option)).value_or(0);
}

Size Arguments::size(const Option& option) {
  return parse_extent(option, text(option)).size;
}

Seed Arguments::seed(const Option& option) {
  if (!has(option) && !drawn_seed_) {
    drawn_seed_ = random_seed();
    record(option, std::to_string(*drawn_seed_));
  }
  return seed_from_text(text(option));
}

const std::vector<std::string>& Arguments::texts(const Option& option) {
  return read(option).texts;
}

const InputFile& Arguments::file(const Option& option) {
  const Setting* setting = find(option);
  if (setting == nullptr || (!setting->file && !setting->subject)) {
    throw bad_input(
        "the recipe's --{0} file was too large to travel in it; give it again with --{0} FILE",
        option.name);
  }
  if (setting->subject) {
    saved_subjects_[option.name] = {fmt::format("--{}", option.name),
                                    encode(Figure(*setting->subject), "json", context_)};
  }
  const InputFile& given = setting->subject ? saved_subjects_.at(option.name) : *setting->file;
  record(option, given.content.size() <= kMostCarriedBytes ? Setting{.file = given} : Setting{});
  return given;
}

std::size_t Arguments::choice_index(const Option& option) {
  return std::ranges::find(option.choices, text(option)) - option.choices.begin();
}

void Arguments::apply_preset(const Option& choice, std::span<const std::string_view> lines) {
  if (!has(choice)) return;
  const std::string_view line = lines[choice_index(choice)];
  omit(choice);
  for (const std::string_view setting : split(line, ' ')) {
    const std::vector<std::string_view> parts = split(setting, '=');
    preset(*command_.find(parts.front()), parts.back());
  }
}

void Arguments::preset(const Option& option, std::string_view value) {
  presets_[std::string(option.name)].texts.push_back(canonical_value(option, value));
}

void Arguments::record(const Option& option, std::string text) {
  record(option, Setting{{std::move(text)}});
}

void Arguments::record(const Option& option, Setting setting) {
  resolved_.insert_or_assign(std::string(option.name), std::move(setting));
}

void Arguments::omit(const Option& option) {
  resolved_.erase(std::string(option.name));
  omitted_.push_back(option.name);
}

std::vector<OptionUse> Arguments::uses() const {
  std::vector<OptionUse> uses;
  for (const OptionGroup& group : command_.groups) {
    for (const Option* option : group.options) {
      std::optional<Service> service;
      if (is_given(*option)) service = service_of(*option, *find(*option));
      if (services_.contains(option->name)) service = services_.at(option->name);
      if (service) uses.push_back({option->name, *service});
    }
  }
  return uses;
}

std::string Arguments::finish() const {
  bool has_idle_seed = false;
  for (const auto& [name, setting] : given_) {
    if (resolved_.contains(name) || std::ranges::count(omitted_, name) > 0) continue;
    const Option& option = *command_.find(name);
    if (option.type != OptionType::Seed) throw unread(option);
    has_idle_seed = true;
  }
  for (const auto& [name, setting] : given_)
    remark_on_fraction(*command_.find(name), setting, context_);
  // Scripts pass a seed to every command, so one that is not needed is worth no more than a word.
  if (has_idle_seed) remark(context_, "--seed has no effect, since nothing here is random");
  if (drawn_seed_) remark_on_result(context_, compose("seed {}", *drawn_seed_));
  return write_recipe_json(command_, resolved_);
}

}  // namespace mizmaze
