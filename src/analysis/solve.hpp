#pragma once

#include "grid/graph.hpp"
#include "mizmaze/context.hpp"
#include "mizmaze/error.hpp"
#include "mizmaze/solve.hpp"

namespace mizmaze {

/// A shortest path from the start to the nearest goal; empty if there are no ends or no path.
Route find_solution(const Graph& graph, const Ends& ends, const Context& context);

/// Likewise, but says why there is none.
Route solve(const Graph& graph, const Ends& ends, const Context& context);

/// Throws unless there are a start and a goal, and all lie in the graph.
void check_has_ends(const Graph& graph, const Ends& ends);

/// The error that says why there is no path.
Error walled_in(const Field& distance_from_start);

}  // namespace mizmaze
