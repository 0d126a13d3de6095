#pragma once

#include <array>
#include <span>
#include <string_view>

#include "mizmaze/make_maze.hpp"
#include "recipe/arguments.hpp"

// The options that change a finished maze, whether it was made or read.

namespace mizmaze {

/// In the order of `EndsRule`. The last only describes its rule, for messages.
inline constexpr std::array<std::string_view, 5> kEndsNames{"corners", "none", "longest", "sides",
                                                            "cells as in 0,0:9,9"};

OptionGroup transform_options();
const Option& ends_option();
bool asks_for_labyrinth(const Arguments& arguments);

/// Fills in `weave`, `braid`, `labyrinth`, `ends` and `is_closed`. The grid and the seed must be
/// there already.
void read_transforms(Arguments& arguments, MazeOptions& options);

/// `maz` and `num` fix the start and the goal, so a new maze that is made for them gets those.
void preset_contest_ends(Arguments& arguments, const MazeOptions& options);

/// An old recipe keeps the default ends of its version only as long as it makes the same maze. If
/// the user changes one of the `shaping` options, the new maze gets today's.
void drop_stale_ends(Arguments& arguments, std::span<const OptionGroup> shaping);

/// `--ends` alone, for the grid and the seed of `options`; empty if it is not given.
std::optional<EndsChoice> read_ends(Arguments& arguments, const MazeOptions& options);

}  // namespace mizmaze
