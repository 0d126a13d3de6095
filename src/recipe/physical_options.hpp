#pragma once

#include "mizmaze/style.hpp"
#include "recipe/arguments.hpp"

namespace mizmaze {

inline constexpr Option kFont{
    .name = "font",
    .placeholder = "FAMILY",
    .help = "An installed font for a PDF. Left out, the system's sans serif."};

/// For every command that draws.
OptionGroup physical_options();
/// The same, and those of a worksheet.
OptionGroup physical_options_for_mazes();

/// All of them but `cell` and `wall`, which are picture options. Only those that are given go into
/// the recipe.
void read_physical(Arguments& arguments, Style& style);

}  // namespace mizmaze
