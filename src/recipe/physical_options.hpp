#pragma once

#include "mizmaze/style.hpp"
#include "recipe/arguments.hpp"
#include "recipe/services.hpp"

namespace mizmaze {

inline constexpr Option kFont{
    .name = "font",
    .placeholder = "FAMILY",
    .help = "An installed font for a PDF. Left out, DejaVu Sans.",
    .serves = kForPdf,
};

/// For every command that draws.
OptionGroup physical_options();
/// For those that may draw a snowflake. `read_physical` reads them too.
OptionGroup ornament_options();

/// All of them but `cell` and `wall`, which are picture options. Only those that are given go into
/// the recipe.
void read_physical(Arguments& arguments, Style& style);

}  // namespace mizmaze
