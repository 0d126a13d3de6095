#pragma once

#include "base/option.hpp"
#include "mizmaze/make_cave.hpp"
#include "recipe/arguments.hpp"

namespace mizmaze {

/// Side-on levels and arenas.
OptionGroup game_options();
/// They stay out of a recipe unless they are chosen.
void read_game(Arguments& arguments, CaveOptions& options);

/// For a side-on level that is read: another jump to try it with.
OptionGroup other_jump_options();
void read_other_jump(Arguments& arguments, Jump& jump);

}  // namespace mizmaze
