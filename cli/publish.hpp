#pragma once

#include "command_line.hpp"
#include "mizmaze/recipe.hpp"

namespace mizmaze::cli {

/// The options that the command line adds to a book's or a dataset's own, in place of
/// `kRunOptions`; empty for any other command. Those that `CommandLine` has no member for arrive
/// among its `options`.
std::optional<OptionGroup> publishing_options(const Command& command);

/// Makes a book or a dataset, with the line's options on top of the recipe's.
void publish(const CommandLine& line, Recipe recipe, const Context& context);

}  // namespace mizmaze::cli
