#pragma once

#include "mizmaze/make_maze.hpp"
#include "recipe/animation_options.hpp"

namespace mizmaze {

OptionGroup maze_animation_options();

Animation read_maze_animation(Arguments& arguments, const MazeOptions& options, const Style& style);

/// The fewest frames that it can have, before the maze of so many cells is carved.
std::uint32_t fewest_maze_frames(Arguments& arguments, const MazeOptions& options,
                                 std::uint64_t cells, const Animation& animation);

}  // namespace mizmaze
