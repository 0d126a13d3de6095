#pragma once

#include "base/option.hpp"
#include "mizmaze/style.hpp"
#include "recipe/arguments.hpp"
#include "recipe/services.hpp"

// What makes a maze a game's level.

namespace mizmaze {

inline constexpr Option kSpots{
    .name = "spots",
    .type = OptionType::Integer,
    .placeholder = "N",
    .max = 1'000'000,
    .help = "Find N places for treasure or enemies, spread out by walking distance.",
    .applies = "to caves, and to mazes that are no window into a world",
    .serves = kForMarks,
};

/// The widths of corridors and walls.
OptionGroup tile_width_options();
/// Those, and `kSpots`.
OptionGroup maze_level_options();

/// They stay out of a recipe unless they are chosen.
void read_maze_level(Arguments& arguments, Style& style);

}  // namespace mizmaze
