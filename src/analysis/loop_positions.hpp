#pragma once

#include <span>

#include "grid/graph.hpp"
#include "mizmaze/context.hpp"

namespace mizmaze {

/// The order in which a walker who keeps the left hand on the wall first meets each node, counted
/// from 0 at the start of its region. On a loop, that is the position round it.
Field loop_positions(const Graph& graph, std::span<const Node> starts, const Context& context);

}  // namespace mizmaze
