#include "publish/settings.hpp"

#include "recipe/option_advice.hpp"
#include "recipe/recipe.hpp"

namespace mizmaze {

void set_text(const Command& command, Settings& settings, std::string_view option,
              std::string_view value) {
  const Option* declared = command.find(option);
  if (declared == nullptr) throw no_such_option(command, option, commands());
  add_text(settings, *declared, value);
}

}  // namespace mizmaze
