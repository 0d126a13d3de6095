#pragma once

#include <array>
#include <string_view>
#include "base/option.hpp"
#include "mizmaze/style.hpp"
#include "recipe/arguments.hpp"

namespace mizmaze {

inline constexpr std::array<std::string_view, 7> kColoringNames{
    "none", "tree", "longest", "flood", "distance", "region", "loop"};
inline constexpr std::array<std::string_view, 4> kShadeNames{"none", "depth", "tree", "depth,tree"};

inline constexpr Option kShade{
    .name = "shade",
    .type = OptionType::Choice,
    .fallback = "none",
    .choices = kShadeNames,
    .help = "What darkens a cell: its distance from the longest path, a low tree order, or both.",
};
inline constexpr Option kRepeat{
    .name = "repeat",
    .type = OptionType::Integer,
    .placeholder = "N",
    .fallback = "1",
    .min = 1,
    .max = 1000000,
    .help = "Run through the palette N times.",
    .applies = "with --color (other than region), --shade or --wall-color",
};

OptionGroup maze_style_options();
Style read_maze_style(Arguments& arguments);

/// For caves and automata.
OptionGroup cell_style_options();
Style read_cell_style(Arguments& arguments);

}  // namespace mizmaze
