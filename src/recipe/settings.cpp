#include "recipe/settings.hpp"

#include <utility>

#include "recipe/values.hpp"

namespace mizmaze {

void add_text(Settings& settings, const Option& option, std::string_view value) {
  std::string text = canonical_value(option, value);
  Setting& setting = settings[std::string(option.name)];
  if (!option.repeatable) setting = {};
  setting.texts.push_back(std::move(text));
}

}  // namespace mizmaze
