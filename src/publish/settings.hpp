#pragma once

#include <string_view>

#include "recipe/settings.hpp"

// Options for the commands that make no figure, and so have no `Recipe`.

namespace mizmaze {

/// Takes a value as a user would type it. A repeatable option collects its values.
void set_text(const Command& command, Settings& settings, std::string_view option,
              std::string_view value);

}  // namespace mizmaze
