#pragma once

#include <vector>

#include "mizmaze/make_dungeon.hpp"
#include "recipe/arguments.hpp"

namespace mizmaze {

/// Those that decide its cells and what stands on them.
std::vector<OptionGroup> dungeon_option_groups();
DungeonOptions read_dungeon_options(Arguments& arguments);

}  // namespace mizmaze
