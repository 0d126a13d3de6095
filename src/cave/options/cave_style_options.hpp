#pragma once

#include <cstdint>
#include <optional>
#include "base/option.hpp"
#include "maze/options/maze_style_options.hpp"
#include "mizmaze/style.hpp"
#include "mizmaze/transform.hpp"
#include "recipe/arguments.hpp"

namespace mizmaze {

/// For a command that makes only caves.
OptionGroup cave_style_options();
/// What a cave takes beyond `maze_style_options`.
OptionGroup level_options();

Style read_cave_style(Arguments& arguments);

/// Makes the spots, chokepoints and outlines of a saved cave's recipe the defaults.
void preset_level(Arguments& arguments, const Settings& saved);

/// `--ends` for a cave of this depth, whose style it completes; empty if it is not given.
std::optional<EndsChoice> read_cave_ends(Arguments& arguments, Style& style, std::uint32_t depth);

}  // namespace mizmaze
