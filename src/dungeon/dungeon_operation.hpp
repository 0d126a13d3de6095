#pragma once

#include "recipe/operation.hpp"
#include "recipe/read_request.hpp"

namespace mizmaze {

const Operation& dungeon_operation();

/// The options of `render` and `solve` that only a dungeon takes.
OptionGroup dungeon_picture_options();

Plan plan_read_dungeon(Arguments& arguments, Dungeon dungeon, const ReadRequest& request);

}  // namespace mizmaze
