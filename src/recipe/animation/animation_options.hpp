#pragma once

#include <string_view>

#include "mizmaze/make_maze.hpp"
#include "paint/figure.hpp"
#include "recipe/arguments.hpp"

// These go into a recipe only when they are given, since most outputs have no use for them.

namespace mizmaze {

OptionGroup animation_options();
/// The animation, with the `--frames` and `--fps` that were asked for.
Animation read_pace(Arguments& arguments, Animation animation);

OptionGroup maze_animation_options();
Animation read_maze_animation(Arguments& arguments, const MazeOptions& options, const Style& style);
/// The fewest frames that it can have, before the maze of so many cells is carved.
std::uint32_t fewest_maze_frames(Arguments& arguments, const MazeOptions& options,
                                 std::uint64_t cells, const Animation& animation);

bool is_animation_option(std::string_view name);

}  // namespace mizmaze
