#pragma once

#include "base/option.hpp"
#include "mizmaze/style.hpp"
#include "recipe/arguments.hpp"

namespace mizmaze {

/// For a command that makes only caves.
OptionGroup cave_style_options();
/// What a cave takes beyond `maze_style_options`.
OptionGroup level_options();

Style read_cave_style(Arguments& arguments);

/// Whether `--color` names a coloring that caves lack.
bool has_maze_coloring(const Arguments& arguments);

}  // namespace mizmaze
