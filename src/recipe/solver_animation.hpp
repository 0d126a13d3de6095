#pragma once

#include <vector>

#include "figure/washes.hpp"
#include "recipe/acts.hpp"

namespace mizmaze {

/// The expansions of the figure's solver, and then its path. The figure and the context must
/// outlive the acts.
void add_solver_acts(std::vector<Act>& acts, const Figure& finished, const Context& context);

/// The solution, drawing itself over a wash.
Act tracing_act(const Figure& finished, const Wash& wash, const Context& context);
/// One frame, of the finished figure.
Act closing_act(const Figure& finished);

/// For a figure whose solver is all that moves.
Animation animate_solver();

}  // namespace mizmaze
