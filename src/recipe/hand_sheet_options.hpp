#pragma once

#include <algorithm>

#include "recipe/physical_options.hpp"

namespace mizmaze {

inline constexpr Option kHandSheet{
    .name = "worksheet",
    .type = OptionType::Flag,
    .help =
        "Make the PDF a sheet to work by hand: the rule as a table, the start, and blank cells to "
        "fill in. A second page has the answers.",
    .serves = kForPdf,
};

/// Gives an option that has no value one that suits a sheet, if a sheet is asked for.
inline void preset_for_hand_sheet(Arguments& arguments, std::string_view name,
                                  std::string_view value) {
  const Option& option = *arguments.command().find(name);
  if (arguments.has(kHandSheet) && arguments.peek(kHandSheet) == "true" && !arguments.has(option))
    arguments.preset(option, value);
}

/// `physical_options`, and that one, which `read_physical` reads too.
inline OptionGroup physical_options_for_automata() {
  OptionGroup group = physical_options();
  group.options.insert(std::ranges::find(group.options, &kFont) + 1, &kHandSheet);
  return group;
}

}  // namespace mizmaze
