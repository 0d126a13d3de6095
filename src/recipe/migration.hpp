#pragma once

#include <string_view>

#include "recipe/settings.hpp"

namespace mizmaze {

inline constexpr int kRecipeVersion = 2;

/// Spells out what a recipe of an older version left to that version's defaults, so that it still
/// gives the same cells.
void migrate_recipe(int version, std::string_view command, Settings& settings);

/// Respells a value that an older version read in another way.
void migrate_setting(int version, const Option& option, Setting& setting);

}  // namespace mizmaze
