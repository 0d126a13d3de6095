#pragma once

#include "grid/graph.hpp"
#include "mizmaze/context.hpp"

namespace mizmaze {

/// Jan Thor's tree order. Dead ends are 0. Then, in rounds, a node with at most one unlabeled
/// neighbor takes the label of its one labeled neighbor, or one more than the largest of several.
/// Nodes on or between loops are never reached, and have no value.
Field tree_order(const Graph& graph, const Context& context);

}  // namespace mizmaze
