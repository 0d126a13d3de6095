#pragma once

#include "mizmaze/style.hpp"
#include "recipe/arguments.hpp"

namespace mizmaze {

OptionGroup solver_options();
/// Call it once `Style::solve` is settled. These stay out of a recipe unless they are chosen.
void read_solver(Arguments& arguments, Style& style);

/// For what is no recipe, such as scenarios.
Solver solver_named(std::string_view name);

}  // namespace mizmaze
